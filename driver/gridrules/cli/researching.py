"""The commands compare and infer."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import gridrules
from gridrules.analysis.compare.verdicts import UNKNOWN, RuleVerdict
from gridrules.api.research import claim_files, compare, implied_rules
from gridrules.api.research_results import CompareResult, ImpliedResult, InferResult
from gridrules.api.sweep.measures import rule_names
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, counted, printable, quote
from gridrules.base.text_files import write_whole
from gridrules.cli.batches import headline, json_line, run_batch
from gridrules.cli.options import (
    add_batch,
    add_json,
    add_limits,
    add_rules_path,
    add_threads,
    limits_of,
    positive_integer,
)
from gridrules.model.instance import Size

_CLAIMS = {
    "equivalent": "A is equivalent to B",
    "stricter": "A is stricter than B",
    "looser": "A is looser than B",
    "incomparable": "A and B are incomparable",
    UNKNOWN: "",
}
_SUBSETS_LISTED = 20


def configure_compare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help="an instance, a puzz.link URL, bundled:GENRE/NAME, or - for stdin")
    parser.add_argument("b", metavar="B", nargs="?", help="another, of the same size and with the same answer layers")
    parser.add_argument("--up-to", type=positive_integer, metavar="N", help="try every board from 1×1 to N×N")
    parser.add_argument("--redundant", action="store_true", help="name the rules of A that its other rules imply")
    parser.add_argument("--all-clues", action="store_true", help="compare under every placement and value of the clues")
    parser.add_argument(
        "--most", type=positive_integer, metavar="N", help="with --all-clues: the greatest number to try"
    )
    parser.add_argument("--export", metavar="DIR", help="write each implication as a program for stock clingo")
    parser.add_argument("--draw", metavar="OUT.svg", help="draw the witnesses; .png too")
    add_json(parser)
    add_rules_path(parser)
    add_limits(parser)
    add_threads(parser)


def _instances(sources: list[str], rules_path: list[str]) -> list[gridrules.Instance]:
    """One instance from each source. Standard input, if it is both, holds two."""
    instances = []
    for source in ["-"] if sources == ["-", "-"] else sources:
        found = list(gridrules.read(source, rules_path=rules_path))
        needed = 2 if sources == ["-", "-"] else 1
        for instance in found:
            if instance.error:
                raise InputError(f"{instance.origin}: {instance.error}")
        if len(found) != needed:
            raise InputError(f"{printable(source)}: needs {counted(needed, 'instance')}, but holds {len(found)}")
        instances += found
    return instances


def run_compare(arguments: argparse.Namespace) -> int:
    if arguments.redundant != (arguments.b is None):
        raise InputError("compare takes two instances, or one with --redundant")
    if arguments.draw:
        from gridrules.api.drawing import draw
        from gridrules.render.svg.picture import picture_suffix

        picture_suffix(arguments.draw)
    instances = _instances([arguments.a] if arguments.redundant else [arguments.a, arguments.b], arguments.rules_path)
    scope = {"up_to": arguments.up_to, "all_clues": arguments.all_clues, "most": arguments.most}
    options = limits_of(arguments) | scope | {"threads": arguments.threads}
    result = implied_rules(*instances, **options) if arguments.redundant else compare(*instances, **options)
    if arguments.json:
        print(json_line(result.to_json()))
    else:
        lines = _implied_lines(result) if isinstance(result, ImpliedResult) else _compare_lines(result)
        print("\n".join([*lines, *_skipped_lines(result), *_range_lines(result), *_empty_lines(result)]))
    if arguments.export:
        _export(claim_files(instances, Limits(**limits_of(arguments)), **scope), Path(arguments.export))
    if arguments.draw and result._witnesses():
        draw(result).save(arguments.draw)
    elif arguments.draw:
        print(f"gridrules: there is no witness, so {printable(arguments.draw)} was not written", file=sys.stderr)
    return result.exit_status


def _export(programs: dict[str, str | None], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in programs.items():
        if text is None:
            print(
                f"gridrules: {name}: no one program states it, since the implied rules have hidden choices",
                file=sys.stderr,
            )
        else:
            write_whole(folder / f"{name}.lp", text)


def _range_lines(result: CompareResult | ImpliedResult) -> Iterator[str]:
    if result.clue_ranges:
        yield "This covers every placement of these clues:"
        yield from (f"  {name}: {printable(words)}" for name, words in result.clue_ranges.items())


def _on(sizes: Iterable[Size | None]) -> str:
    """The boards that a claim is about, as the end of a sentence."""
    boards = [size for size in sizes if size]
    side = max(map(max, boards), default=0)
    if len(boards) == side * side > 1:
        return f" on every board up to {side}×{side}"
    if not boards:
        return ""
    return " on " + ", ".join(f"{rows}×{cols}" for rows, cols in boards)


def _compare_lines(result: CompareResult) -> Iterator[str]:
    from gridrules.api.drawing import board_text
    from gridrules.render.terminal.screen import encodable

    relations = dict.fromkeys(board.relation for board in result.boards)
    mixed = len(relations) > 1 or result.status == "timeout"
    claim = _CLAIMS[result.relation]
    if not mixed:
        claim += _on(board.size for board in result.boards)
    if claim and result.empty_layers:
        claim += f", without clues in {_layers(result.empty_layers)}"
    yield headline(result, claim)
    for relation in relations if mixed else ():
        boards = [board for board in result.boards if board.relation == relation]
        half = "A implies B" if boards[0].a_implies_b else "B implies A" if boards[0].b_implies_a else "undecided"
        yield f"  {_CLAIMS[relation] or half}{_on(board.size for board in boards)}"
    for caption, (puzzle, solution) in result._witnesses().items():
        yield f"\nA solution of {caption}{_on([(puzzle.rows, puzzle.cols)] if puzzle.rows and puzzle.cols else [])}:"
        yield encodable(board_text(puzzle, solution), sys.stdout.encoding)


def _verdict(verdict: RuleVerdict) -> str:
    shown = f"implied by the others{_on(verdict.shown_on)}"
    if verdict.idle and verdict.empty_layers:
        shown = f"says nothing without clues in {_layers(verdict.empty_layers)}"
    elif verdict.idle:
        shown = f"says nothing about this puzzle{_on(verdict.shown_on)}"
    if verdict.implied is None:
        return f"undecided; {shown}" if verdict.shown_on else "undecided"
    if verdict.implied:
        return shown
    if verdict.witness is None:
        return "needed: the others are no puzzle without it"
    return f"not implied{_on([verdict.witness_size])}"


def _implied_lines(result: ImpliedResult) -> Iterator[str]:
    idle = sum(verdict.idle for verdict in result.rules if verdict.implied)
    implied = sum(not verdict.idle for verdict in result.rules if verdict.implied)
    claim = f"{implied} of {len(result.rules)} rules implied"
    yield headline(result, f"{claim}, and {idle} with nothing to say here" if idle else claim)
    for verdict in result.rules:
        yield f"  {verdict.rule}: {_verdict(verdict)}"
        if verdict.sentence:
            yield f"    {printable(verdict.sentence)}"
    if implied > 1:
        yield "Each is implied by all the others, so they may not all go at once."


def _layers(names: Iterable[str]) -> str:
    return ", ".join(map(quote, names))


def _empty_lines(result: CompareResult | ImpliedResult) -> Iterator[str]:
    if result.empty_layers and result.clue_ranges is not None:
        layers = _layers(result.empty_layers)
        yield f"The clues of {layers} cannot be listed, so this is not about puzzles that have some."
    elif result.empty_layers:
        yield (
            f"There is no clue in {_layers(result.empty_layers)}, so this is not about puzzles that have some. "
            "`gridrules compare A B --all-clues` compares under all clues."
        )


def _skipped_lines(result: CompareResult | ImpliedResult) -> Iterator[str]:
    if result.skipped:
        yield f"Nothing was tried{_on(board.size for board in result.skipped)}, as in: {result.skipped[0].reason}"


configure_infer = add_batch


def _listed(label: str, subsets: tuple[tuple[int, ...], ...]) -> Iterator[str]:
    yield from (f"  {label}: {list(subset)}" for subset in subsets[:_SUBSETS_LISTED])
    if len(subsets) > _SUBSETS_LISTED:
        yield f"  {label}: {len(subsets) - _SUBSETS_LISTED} more, which --json lists"


def _describe(result: InferResult, alone: bool) -> str:
    found = f"unique under {counted(len(result.subsets), 'subset')}"
    if result.undecided:
        found += f", {len(result.undecided)} undecided"
    lines = [headline(result, found)]
    if alone:
        candidates = result.puzzle.to_json().get("rules", ())
        lines += [f"{index:4}  {printable(rule_names([entry]))}" for index, entry in enumerate(candidates)]
        lines += [*_listed("unique", result.subsets), *_listed("undecided", result.undecided)]
    if result.obeyed is not None:
        lines.append(f"  the solution obeys: {list(result.obeyed)}")
    return "\n".join(lines)


def run_infer(arguments: argparse.Namespace) -> int:
    return run_batch("infer", arguments, _describe)
