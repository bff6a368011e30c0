"""Puzzles as one printable HTML page, with their rules and verdicts, and their solutions at the end."""

from collections.abc import Iterable
from importlib.resources import files

from gridrules.api.batches import batch
from gridrules.api.drawing import panels_of
from gridrules.api.painting import guarding, picture_of
from gridrules.api.puzzle import Puzzle, instance_of
from gridrules.api.results import SOUND, Result
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, located
from gridrules.model.instance import Instance
from gridrules.render.instructions import genre_title, passages
from gridrules.render.svg.canvas import escaped

_PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
{contents}
<main>
{puzzles}
</main>
<section class="solutions">
<h2>Solutions</h2>
{solutions}
</section>
</body>
</html>
"""
# From this many puzzles on, the page starts with a list of them.
_LISTED = 8


def booklet(
    puzzles: Iterable[Puzzle | Instance],
    *,
    title: str = "Puzzles",
    jobs: int | None = None,
    timeout: float | None = None,
    memory: int | None = None,
) -> str:
    """The text of a self-contained HTML page. Each puzzle is solved for it, and a bad one raises InputError."""
    limits = Limits(timeout, memory)
    return page(batch("solve", drawable(puzzles, limits), jobs=jobs, timeout=timeout, memory=memory), title, limits)


def _svg(subject: Puzzle | Result, limits: Limits) -> str:
    panels = panels_of(subject)
    return picture_of(panels, guarding(panels, limits)).svg


def drawable(puzzles: Iterable[Puzzle | Instance], limits: Limits) -> list[Puzzle]:
    """Refuses a bad puzzle before any time is spent on solving."""
    checked = [puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle) for puzzle in puzzles]
    if not checked:
        raise InputError("a booklet needs at least one puzzle")
    for puzzle in checked:
        with located(instance_of(puzzle).origin):
            _svg(puzzle, limits)
    return checked


def page(results: Iterable[Result], title: str, limits: Limits) -> str:
    links, puzzles, solutions = [], [], []
    for number, result in enumerate(results, 1):
        if result.error is not None:
            raise InputError(result.error)
        puzzle = result.puzzle
        heading = f"{number}. {escaped(genre_title(puzzle._problem))}"
        links.append(f'<a href="#puzzle-{number}">{heading}</a>')
        puzzles.append(_puzzle(number, heading, puzzle, result, limits))
        body = _svg(result, limits) if result._has_findings else f"<p>{_verdict(result)}</p>"
        caption = f'<figcaption><a href="#puzzle-{number}">{heading}</a></figcaption>'
        solutions.append(f'<figure id="solution-{number}">{caption}\n{body}</figure>')
    return _PAGE.format(
        title=escaped(title),
        style=files(__package__).joinpath("booklet.css").read_text(encoding="utf-8"),
        contents=f"<nav>{''.join(links)}</nav>" if len(links) >= _LISTED else "",
        puzzles="\n".join(puzzles),
        solutions="\n".join(solutions),
    )


def _verdict(result: Result) -> str:
    verdict = "unique solution" if result._verdict == "unique" else result._verdict
    return escaped(verdict[0].upper() + verdict[1:])


def _puzzle(number: int, heading: str, puzzle: Puzzle, result: Result, limits: Limits) -> str:
    data = puzzle.to_json()
    rules = ""
    for name, text in passages(puzzle._problem):
        rules += f"<p><b>{escaped(name)}:</b> {escaped(text)}</p>" if name else f"<p>{escaped(text)}</p>"
    author = data["meta"].get("author") if isinstance(data.get("meta"), dict) else None
    credits = [str(data["id"])] if "id" in data else []
    credits += [f"by {author}"] if isinstance(author, str) else []
    soundness = "sound" if result.exit_status == SOUND else "unsound"
    return (
        f'<article id="puzzle-{number}">\n'
        f"<header><h2>{heading}</h2><span>{escaped(' '.join(credits))}</span>"
        f'<a class="{soundness}" href="#solution-{number}">{_verdict(result)}</a></header>\n'
        f"<div><section>{rules}</section>\n"
        f"{_svg(puzzle, limits)}</div>\n</article>"
    )
