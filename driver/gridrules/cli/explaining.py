"""The command explain."""

import argparse
from functools import partial

import gridrules
from gridrules.api.drawing import save_picture
from gridrules.api.explaining import ExplainResult, explain
from gridrules.api.painting import guarding, texts_of
from gridrules.base.budget import Limits
from gridrules.cli.batches import headline, json_line, run_batch
from gridrules.cli.options import add_batch, limits_of


def configure_explain(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    parser.add_argument("-o", "--output", metavar="OUT.svg", help="draw one puzzle's explanation; .png too")


def _describe(limits: Limits, result: ExplainResult, alone: bool) -> str:
    panels = (
        [(problem, view) for problem, view in result._panels() if view.highlight] if alone and result._views else []
    )
    texts = texts_of(panels, guarding(panels, limits)) if panels else []
    boards = [f"{view.caption}:\n{text}" for (_, view), text in zip(panels, texts, strict=True)]
    return "\n".join(filter(None, [*boards, headline(result, "" if result.limit else result.status), result.text]))


def run_explain(arguments: argparse.Namespace) -> int:
    limits = Limits(**limits_of(arguments))
    if not arguments.output:
        return run_batch("explain", arguments, partial(_describe, limits))
    instances = list(gridrules.read(*arguments.paths, rules_path=arguments.rules_path))
    if len(instances) != 1:
        raise gridrules.InputError(f"-o draws one puzzle, but there are {len(instances)}")
    result = explain(gridrules.Puzzle(instances[0]), threads=arguments.threads, **limits_of(arguments))
    print(json_line(result.to_json()) if arguments.json else _describe(limits, result, True))
    if not result.limit:
        save_picture(result._panels(), arguments.output, limits)
    return result.exit_status
