"""The command fewest."""

import argparse
import sys

import gridrules
from gridrules.api.fewest import FewestResult
from gridrules.base.errors import InputError, counted
from gridrules.base.json_text import compact_json
from gridrules.base.text_files import write_whole
from gridrules.cli.batches import headline, json_line, run_batch
from gridrules.cli.options import add_batch, limits_of


def configure_fewest(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    parser.add_argument("-o", "--output", metavar="OUT.json", help="save the puzzle of one template")


def _describe(result: FewestResult, alone: bool) -> str:
    if result.status == "none":
        claim = "no clues make it unique"
    elif result.proved:
        claim = f"{counted(result.clues or 0, 'clue')}, and no fewer will do"
    elif result.clues is None:
        claim = f"at least {counted(result.lower_bound, 'clue')}"
    else:
        claim = f"from {result.lower_bound} to {result.clues} clues"
    lines = [headline(result, claim)]
    if alone:
        lines += [f"  {name}: {words}" for name, words in result.clue_ranges.items()]
    if alone and result.clues is not None:
        from gridrules.api.drawing import board_text
        from gridrules.render.terminal.screen import encodable

        lines.append(encodable(board_text(result.puzzle), sys.stdout.encoding))
    return "\n".join(lines)


def run_fewest(arguments: argparse.Namespace) -> int:
    if not arguments.output:
        return run_batch("fewest", arguments, _describe)
    instances = list(gridrules.read(*arguments.paths, rules_path=arguments.rules_path))
    if len(instances) != 1:
        raise InputError(f"-o saves one puzzle, but there are {len(instances)} templates")
    result = gridrules.fewest(instances[0], **limits_of(arguments))
    print(json_line(result.to_json()) if arguments.json else _describe(result, True))
    if result.clues is not None:
        write_whole(arguments.output, compact_json(result.puzzle.to_json()) + "\n")
    return result.exit_status
