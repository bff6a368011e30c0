"""The command studio."""

import argparse
from importlib.util import find_spec

from gridrules.api.results import SOUND
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError
from gridrules.cli.options import positive_integer, seconds


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def configure_studio(parser: argparse.ArgumentParser) -> None:
    text = "the folder of your puzzles and rule files, made if it is missing (default: this one)"
    parser.add_argument("path", nargs="?", default=".", metavar="PATH", help=text)
    parser.add_argument("--port", type=_port, default=0, metavar="N", help="listen here (default: any free port)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    text = "for each search (default: 60); generating may take ten times as long"
    parser.add_argument("--timeout", type=seconds, default=60, metavar="SECONDS", help=text)
    text = "for each worker process (default: half of the machine's memory)"
    parser.add_argument("--memory", type=positive_integer, metavar="MB", help=text)


def run_studio(arguments: argparse.Namespace) -> int:
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise InputError("the studio needs Starlette and uvicorn: run `pip install 'gridrules[studio]'`")
    from gridrules.studio.serving import serve

    serve(arguments.path, arguments.port, Limits(arguments.timeout, arguments.memory), not arguments.no_browser)
    return SOUND
