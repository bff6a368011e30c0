"""The command test."""

import argparse

from gridrules.api.verifying import VerifyResult
from gridrules.cli.batches import headline, run_batch
from gridrules.cli.options import add_batch

configure_test = add_batch


def run_test(arguments: argparse.Namespace) -> int:
    def describe(result: VerifyResult, alone: bool) -> str:
        verdict = "" if result.status == "timeout" else result.status
        return "\n  ".join([headline(result, verdict), *result.failures])

    return run_batch("verify", arguments, describe)
