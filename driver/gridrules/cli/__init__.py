"""The command line. Each command has a module with `configure_NAME(parser)` and `run_NAME(arguments)`."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from gridrules import __version__
from gridrules.api.results import BAD_INPUT, LIMIT_REACHED
from gridrules.base.errors import InputError, LimitError, quote, suggestion
from gridrules.runtime.pool import shut_down

# Only the module of the command that runs is imported, which keeps the start quick.
COMMANDS = {
    "solve": ("solving", "solve puzzles and prove them unique"),
    "count": ("solving", "count solutions"),
    "common": ("solving", "find the elements that all solutions share"),
    "check": ("solving", "judge each instance's solution, rule by rule"),
    "test": ("testing", "run instances against their solution and expect"),
    "key": ("converting", "print a puzzle's answer key"),
    "convert": ("converting", "convert between JSON and puzz.link URLs"),
    "draw": ("drawing", "draw a puzzle or its solution as SVG or PNG"),
    "booklet": ("drawing", "make one printable HTML page of puzzles"),
    "new": ("authoring", "start a genre of your own"),
    "lint": ("authoring", "find mistakes and costly lines in rule files"),
    "explain": ("explaining", "tell why a puzzle has no, one or several solutions"),
    "generate": ("generating", "generate unique puzzles"),
    "compare": ("researching", "tell whether one rule set implies another"),
    "infer": ("researching", "find the subsets of rules that make a puzzle unique"),
    "sweep": ("sweeping", "run a study over rules, parameters, sizes and seeds"),
    "bench": ("benchmarking", "time each stage, beside other solvers' results"),
    "export": ("listing", "print a puzzle as one program for stock clingo"),
    "genres": ("listing", "list the genres"),
    "rules": ("listing", "list the rules that an instance can add"),
    "schema": ("listing", "print the JSON Schema of instances, for editors"),
}
_INTERRUPTED, _PIPE_CLOSED = 128 + signal.SIGINT, 128 + signal.SIGPIPE


def _overview() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:10}{summary}" for name, (_, summary) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="gridrules",
        usage="gridrules COMMAND [options]",
        description=f"Pencil-puzzle rules as logic programs.\n\ncommands:\n{listing}",
        epilog="Try `gridrules solve bundled:masyu`, or `gridrules COMMAND --help`.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gridrules {__version__}")
    return parser


def _run(argv: Sequence[str]) -> int:
    if not argv or argv[0].startswith("-"):
        _overview().parse_args(argv)
        _overview().print_help(sys.stderr)
        return BAD_INPUT
    name = argv[0]
    if name not in COMMANDS:
        hint = suggestion(name, COMMANDS) or "; `gridrules --help` lists them"
        raise InputError(f"unknown command {quote(name)}{hint}")
    module = import_module(f"gridrules.cli.{COMMANDS[name][0]}")
    parser = argparse.ArgumentParser(prog=f"gridrules {name}", description=COMMANDS[name][1], allow_abbrev=False)
    getattr(module, f"configure_{name}")(parser)
    return int(getattr(module, f"run_{name}")(parser.parse_intermixed_args(argv[1:])))


def main(argv: Sequence[str] | None = None) -> int:
    # The collector need not walk the imports' objects, in a worker or at exit.
    gc.freeze()
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        return status
    except (InputError, LimitError) as error:
        print(f"gridrules: {error}", file=sys.stderr)
        return LIMIT_REACHED if isinstance(error, LimitError) else BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        print(f"gridrules: {error.filename or 'output'}: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    finally:
        shut_down()
