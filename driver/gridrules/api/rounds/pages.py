"""The three booklets as HTML."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from gridrules.api.rounds import layout
from gridrules.api.rounds.layout import Chapter
from gridrules.api.rounds.reading import RoundFile
from gridrules.base.errors import printable

BOOKLETS = ("instructions", "puzzles", "solutions")


def _points(number: float) -> str:
    return f"{number:.2f}".rstrip("0").removesuffix(".")


def _unbroken(text: str) -> Markup:
    """A line does not end inside `X = empty`."""
    return escape(_harmless(text)).replace(" = ", Markup("&nbsp;=&nbsp;"))


def _harmless(value: object) -> object:
    """HTML cannot hold control characters. A line break in a user's text counts as a space."""
    return printable(" ".join(value.split())) if type(value) is str else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_harmless,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"points": _points, "numbers": layout.numbers, "in_rows": layout.in_rows}
    environment.filters |= {"card_width": layout.card_width, "css": lambda char: f"{ord(char):06x}"}
    environment.filters["unbroken"] = _unbroken
    return environment


def html_pages(file: RoundFile, chapters: Sequence[Chapter]) -> dict[str, str]:
    placed = {card.entry.number: (chapter, card) for chapter in chapters for card in chapter.cards if card.entry}
    in_order = [placed[number] for number in sorted(placed)]
    # The puzzles keep their order, so a section that is interrupted starts again.
    groups = (list(group) for _, group in groupby(in_order, lambda pair: id(pair[0])))
    runs = [replace(group[0][0], cards=[card for _, card in group]) for group in groups]
    fields = {"round": file, "chapters": chapters, "runs": runs, "listing": in_order}
    total = sum(entry.points for entry in file.entries)
    return {name: _environment().get_template(f"{name}.html").render(fields, total=total) for name in BOOKLETS}
