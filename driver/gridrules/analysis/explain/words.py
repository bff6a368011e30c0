"""An explanation in sentences."""

from collections.abc import Sequence

from gridrules.base.errors import printable
from gridrules.base.json_text import Json
from gridrules.board.sites import position_name

Rules = Sequence[tuple[str, str]]
_MOST_CELLS = 40


def listing(heading: str, items: Sequence[str]) -> str:
    return "\n".join([heading, *(f"  {printable(item)}" for item in items)])


def _rules(heading: str, rules: Rules) -> str:
    return listing(heading, [f"{name}: {sentence}" if sentence else name for name, sentence in rules])


def unsolvable(rules: Rules, clues: Sequence[str], culprits: Sequence[str]) -> str:
    if clues:
        parts = [listing("These clues conflict, and each of them is needed for that:", clues), _rules("under:", rules)]
    else:
        parts = [_rules("On this board the rules alone conflict, without any clue:", rules)]
    if culprits:
        parts.append(listing("The whole puzzle has a solution without any one of:", culprits))
    return "\n".join(parts)


def ambiguous(cells: Sequence[Sequence[float]], entries: Sequence[Json]) -> str:
    names = [position_name(cell) for cell in cells[:_MOST_CELLS]]
    if len(cells) > _MOST_CELLS:
        names.append("...")
    names += [printable(entry.get("symbol") or f"{entry['layer']} {entry['index'] + 1}") for entry in entries]
    return f"The solutions differ in {len(cells) + len(entries)} place(s): {' '.join(names)}"


def unique(rules: Rules, clues: Sequence[str]) -> str:
    return "\n".join(
        [
            listing("Any one of these clues could go:", clues) if clues else "Every clue is needed.",
            _rules("Any one of these rules could go:", rules) if rules else "Every rule is needed.",
        ]
    )
