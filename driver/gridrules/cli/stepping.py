"""The commands steps and rate."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import gridrules
from gridrules.analysis.steps.labels import LEVEL_NAMES
from gridrules.analysis.steps.telling import Step, quoted
from gridrules.api.puzzle import only_instance
from gridrules.api.stepping import RateResult, StepsResult
from gridrules.base.errors import InputError, located, printable
from gridrules.base.json_text import Json, parse_json
from gridrules.base.limits import MAX_INSTANCE_BYTES
from gridrules.base.text_files import decode, read_bytes, require_writable, write_whole
from gridrules.cli.batches import headline, json_line, run_batch
from gridrules.cli.options import add_batch, batch_options, positive_integer


def configure_rate(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)


def _rating(result: RateResult, alone: bool) -> str:
    return headline(result, result._findings)


def run_rate(arguments: argparse.Namespace) -> int:
    return run_batch("rate", arguments, _rating)


def configure_steps(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    text = "go on from this partial answer: JSON with answer layers or findings, or an instance with a `solution`"
    parser.add_argument("--answer", metavar="FILE", help=text)
    parser.add_argument("-o", "--output", metavar="OUT.html", help="write a walk-through with a picture for each step")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--limit", type=positive_integer, metavar="N", help="stop after N steps")
    length.add_argument("--hint", action="store_const", const=1, dest="limit", help="show just the next step")


def _answer(source: str, rules_path: list[str]) -> Json:
    if Path(source).is_file():
        with located(printable(source)):
            text = decode(read_bytes(Path(source), MAX_INSTANCE_BYTES))
            data = parse_json(text) if text.lstrip().startswith(("{", "[")) else None
        if isinstance(data, list) or (data is not None and data.keys().isdisjoint(("genre", "rules", "solution"))):
            return data
    data = only_instance(source, rules_path).data
    if not isinstance(data, dict) or "solution" not in data:
        raise InputError(f"{printable(source)}: an instance that is given as the answer needs a `solution`")
    return data["solution"]


def _step_lines(steps: Sequence[Step]) -> Iterator[str]:
    """A rule is quoted where it is first used, and named after that."""
    seen: set[tuple[str, str]] = set()
    for number, step in enumerate(steps, 1):
        scene, lead = step._scene, f"{number}. "
        names = ", ".join(dict.fromkeys(name for name, sentence in scene.quotes if (name, sentence) in seen))
        lines = [*scene.sentences] if scene.branches else [" ".join(scene.sentences)]
        lines[-1] += f" [{names}]" if names else ""
        lines += [quoted(*quote) for quote in scene.quotes if quote not in seen]
        seen.update(scene.quotes)
        yield f"{lead}({LEVEL_NAMES[step.level - 1]}) {lines[0]}"
        yield from (" " * len(lead) + line for line in lines[1:])


def _path(result: StepsResult, alone: bool) -> str:
    return "\n".join([*_step_lines(result.steps), _ending(result)])


def _ending(result: StepsResult) -> str:
    lines = []
    if result.mistake:
        lines.append(result.mistake["text"])
    elif not result.steps and result.status in ("unique", "multiple"):
        lines.append("Nothing is left to find." if result.status == "unique" else "Nothing more is forced.")
    return "\n".join([*lines, headline(result, result._findings or ("" if result.limit else result.status))])


def run_steps(arguments: argparse.Namespace) -> int:
    answer = None if arguments.answer is None else _answer(arguments.answer, arguments.rules_path)
    if arguments.output is not None:
        return _write_walkthrough(arguments, answer)
    return run_batch("steps", arguments, _path, answer=answer, limit=arguments.limit)


def _write_walkthrough(arguments: argparse.Namespace, answer: Json) -> int:
    if Path(arguments.output).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{printable(arguments.output)}: a walk-through's name must end in .html")
    require_writable(arguments.output)
    instances = list(gridrules.read(*arguments.paths, rules_path=arguments.rules_path))
    if len(instances) != 1:
        raise InputError(f"a walk-through is of one puzzle, and here are {len(instances)}")
    options = {"answer": answer, "limit": arguments.limit}
    (result,) = gridrules.batch("steps", instances, **batch_options(arguments), **options)
    assert isinstance(result, StepsResult)
    if result.status != "timeout":
        write_whole(arguments.output, result.html(timeout=arguments.timeout, memory=arguments.memory))
    print(json_line(result.to_json()) if arguments.json else _ending(result))
    return result.exit_status
