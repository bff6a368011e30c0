"""Find the command, run it, and turn whatever ends it into an exit status."""

import argparse
import gc
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from gridrules.api.registry import COMMANDS
from gridrules.api.results import BAD_INPUT, LIMIT_REACHED
from gridrules.base.errors import InputError, LimitError, quote, suggestion
from gridrules.base.text_files import guarding_inputs, require_writable
from gridrules.base.version import VERSION
from gridrules.cli import streams
from gridrules.cli.options import output_files
from gridrules.runtime.pool import shut_down

_PIPE_CLOSED = 128 + signal.SIGPIPE


def _overview() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:10}{command.summary}" for name, command in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="gridrules",
        usage="gridrules COMMAND [options]",
        description=f"Pencil-puzzle rules as logic programs.\n\ncommands:\n{listing}",
        epilog="Try `gridrules solve bundled:masyu`, or `gridrules COMMAND --help`.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gridrules {VERSION}")
    return parser


def _run_command(argv: Sequence[str]) -> int:
    if not argv or argv[0].startswith("-"):
        _overview().parse_args(argv)
        _overview().print_help(sys.stderr)
        return BAD_INPUT
    name = argv[0]
    if name not in COMMANDS:
        hint = suggestion(name, COMMANDS) or "; `gridrules --help` lists them"
        raise InputError(f"unknown command {quote(name)}{hint}")
    module = import_module(f"gridrules.cli.{COMMANDS[name].cli}")
    # The collector need not walk the imports' objects, in a worker or at exit.
    gc.freeze()
    parser = argparse.ArgumentParser(prog=f"gridrules {name}", description=COMMANDS[name].summary, allow_abbrev=False)
    getattr(module, f"configure_{name}")(parser)
    arguments = parser.parse_intermixed_args(argv[1:])
    outputs = output_files(arguments)
    for path in outputs:
        require_writable(path)
    try:
        with guarding_inputs(outputs):
            return int(getattr(module, f"run_{name}")(arguments))
    finally:
        shut_down()


def run(argv: Sequence[str] | None) -> int:
    streams.prepare()
    try:
        try:
            return _run_command(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except InputError as error:
        streams.complain(error)
        return BAD_INPUT
    except LimitError as error:
        streams.complain(error)
        return LIMIT_REACHED
    except MemoryError:
        streams.complain("the system's memory limit was reached")
        return LIMIT_REACHED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except OSError as error:
        streams.complain(f"{error.filename or 'output'}: {error.strerror}")
        return BAD_INPUT
    finally:
        streams.settle(sys.stdout)
        streams.settle(sys.stderr)
