"""An explanation in sentences."""

from collections.abc import Sequence

from gridrules.base.errors import counted, printable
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


def gallery(elements: Sequence[str], is_unique: bool) -> str:
    if is_unique:
        return "A Shooting Gallery needs several solutions, and this puzzle has one."
    if not elements:
        return "The solutions share no element, and a Shooting Gallery needs exactly one."
    if len(elements) == 1:
        return f"The solutions share exactly one element: {printable(elements[0])}."
    return listing(f"The solutions share {len(elements)} elements, and a Shooting Gallery needs exactly one:", elements)


def gallery_advice(clues: Sequence[str], elements: int) -> str:
    if clues:
        return listing("Several solutions share exactly one element without any one of:", clues)
    return (
        f"`generate` takes this puzzle as a template{', once it has fewer clues' if elements else ', and adds clues'}."
    )


def way(label: str, steps: int) -> str:
    if not steps:
        return "It takes a deep search to find."
    if (label, steps) == ("easy", 1):
        return "One easy step finds it, which makes a poor puzzle."
    return f"It is found in {counted(steps, 'step')}, and rated {label}."


def spare(clues: Sequence[str]) -> str:
    return listing("Any one of these clues could go:", clues) if clues else "Every clue is needed."


def unique(rules: Rules, clues: Sequence[str]) -> str:
    return "\n".join(
        [
            spare(clues),
            _rules("Any one of these rules could go:", rules) if rules else "Every rule is needed.",
        ]
    )
