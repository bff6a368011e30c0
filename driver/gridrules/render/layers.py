"""The layers that a picture shows, each with a look that tells it from the others."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from gridrules.base.names import adjective, alphabetic, spoken
from gridrules.board.board import Board
from gridrules.board.sites import COMPASS, Site
from gridrules.kinds.data import EMPTY, MARK, Entries, Slot, Token
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.signs import ITEM, SET, SITE, Content, Sign
from gridrules.language.glyphs import Glyph, bundled_glyphs
from gridrules.model.lettering import lettered_points
from gridrules.model.problem import Problem
from gridrules.render.marks import HUES, Entry
from gridrules.render.stamps import Stamp, stamp_of
from gridrules.render.styles import Choice, declared_styles
from gridrules.render.views import View

# A symbol, or a layer of marks, that bears one of these names is drawn as that.
_NAMESAKES = (
    *("star", "cloud", "tent", "tree", "ship", "lamp", "mine", "crossing", "dot", "cross", "moon", "sun"),
    *("slash", "backslash", "white-circle", "black-circle", "grey-circle", "ring", "circled", "squared"),
)


@dataclass(frozen=True)
class Shown:
    """`printed` are the slots that belong to the puzzle, and `barred` those that `given` keeps empty."""

    name: str
    kind: LayerKind
    choice: Choice
    entries: Entries
    printed: frozenset[Slot]
    barred: tuple[Slot, ...] = ()
    # A legend must name it. Where no glyph was left for it, its entries bear a `tag`.
    in_legend: bool = False
    tag: str = ""
    # What the tag stands for, if it is the first letter of a colour.
    colour: str = ""

    @property
    def glyph(self) -> Glyph:
        return self.choice.glyph or bundled_glyphs().get(self.kind.glyphs[0])

    @property
    def icon(self) -> str:
        """What the black cells are drawn as, if not as shaded ones."""
        return spoken(self.glyph.name) if self.name == "black" and self.glyph.name in _NAMESAKES else ""

    def stamp(self, sign: Sign, token: Token | None, board: Board) -> Stamp:
        entry = Entry(self.name, sign.slot, sign.slot in self.printed or not self.kind.answer)
        if sign.glyph:
            return stamp_of(sign, bundled_glyphs().get(sign.glyph), entry)
        own = (
            self.choice.tokens.get(self.kind.spell(token, board)) if self.choice.tokens and token is not None else None
        )
        glyph, words = own or self.glyph, self.kind.words
        if glyph.facing and sign.content.named and sign.content.text in COMPASS:
            # Among other symbols too, a glyph that turns takes `n` for a direction.
            sign = sign._replace(content=sign.content._replace(way=sign.content.text))
        # A name is written unless the glyph tells it from the layer's other names.
        told = bool(own or glyph.conditions & {*words} or len(words) == 1) and glyph.name != "plain"
        if sign.content.named and told and not (sign.content.way and glyph.facing):
            sign = sign._replace(content=sign.content.unwritten())
        return stamp_of(sign, glyph, entry)._replace(tag=self.tag)


def shown_layers(problem: Problem, view: View) -> list[Shown]:
    """Clues come first, and those that make the board before the rest."""
    clues = sorted(problem.composition.with_role("clue"), key=lambda name: not problem.kind(name).is_layout)
    layers = [_shown(name, problem, view) for name in (*problem.answers, *clues)]
    layers = _told_apart([layer for layer in layers if layer.kind.answer or layer.entries], problem.board)
    return sorted(_colours_named(layers) if view.for_print else layers, key=lambda layer: layer.kind.answer)


def _colours_named(layers: list[Shown]) -> list[Shown]:
    forms = [layer.kind.support.form for layer in layers if not (layer.kind.answer or layer.kind.is_layout)]
    named = []
    for layer in layers:
        hues = {colour for part in layer.glyph.parts for colour in (part.pen, part.fill) if colour in HUES}
        has_rival = not layer.kind.answer and forms.count(layer.kind.support.form) > 1
        if len(hues) == 1 and has_rival and not layer.in_legend:
            layer = replace(layer, in_legend=True, tag=min(hues)[0], colour=min(hues))
        named.append(layer)
    return named


def _shown(name: str, problem: Problem, view: View) -> Shown:
    kind, choice = problem.kind(name), declared_styles(problem.composition).choices.get(name, Choice())
    if not choice.glyph and kind.support.form in (SITE, ITEM):
        namesakes = {word: bundled_glyphs().get(word) for word in kind.words if word in _NAMESAKES}
        choice = replace(choice, glyph=choice.tokens.get(MARK), tokens=namesakes | choice.tokens)
    if not choice.glyph and kind.value.binary and kind.support.form == SITE and name.removesuffix("s") in _NAMESAKES:
        choice = replace(choice, glyph=bundled_glyphs().get(name.removesuffix("s")))
    if not kind.answer:
        entries = problem.clues.get(name, {})
        return Shown(name, kind, choice, entries, frozenset(entries))
    given = problem.given.get(name, {})
    entries = {slot: token for slot, token in given.items() if token != EMPTY}
    entries |= (view.solution or {}).get(name, {})
    printed = frozenset(slot for slot in entries if given.get(slot) == entries[slot])
    return Shown(name, kind, choice, entries, printed, tuple(slot for slot in given if slot not in entries))


def _looks(layer: Shown, glyph: Glyph | None) -> set[Hashable]:
    """Two layers that have one of these in common can be mistaken for each other."""
    kind, tokens = layer.kind, layer.choice.tokens
    named = kind.value.look in ("words", "arrows", "marks")
    looks = {("marks" if named else kind.value.look, own.parts) for own in tokens.values()}
    if glyph and glyph.name != "none" and not (kind.words and named and {*kind.words} <= tokens.keys()):
        plain = kind.is_layout or kind.divides or (named and len(kind.words) == 1 and glyph.name != "plain")
        looks.add(("marks" if plain else kind.value.look, glyph.parts))
    # Words differ by themselves, unless two layers have the same one.
    spread = ((word, parts) for look, parts in looks for word in (kind.words if look == "words" else [look]))
    return {(place, *look) for look in spread for place in kind.places}


def _told_apart(layers: list[Shown], board: Board) -> list[Shown]:
    """Layers with a glyph keep it. Each of the others takes the first of its kind that is free."""
    taken: dict[Hashable, Shown] = {}
    done: dict[str, Shown] = {}
    noted: set[str] = set()
    for layer in sorted(layers, key=lambda layer: layer.choice.glyph is None):
        candidates = [layer.choice.glyph] if layer.choice.glyph else list(map(bundled_glyphs().get, layer.kind.glyphs))
        rivals: list[Shown] = []
        for glyph in candidates:
            clashes = [taken[look] for look in _looks(layer, glyph) if look in taken]
            clashes = [other for other in clashes if not _may_look_alike(layer, other, board)]
            rivals += clashes
            if not clashes:
                break
        else:
            glyph = candidates[0]
            layer = replace(layer, tag=alphabetic(sum(bool(each.tag) for each in done.values())).lower())
        # Nobody takes a printed number for one to be written in, so those two need no legend.
        rivals = [other for other in rivals if other.kind.answer == layer.kind.answer or layer.kind.value.binary]
        if rivals or layer.tag:
            noted |= {layer.name, *(other.name for other in rivals)}
        done[layer.name] = replace(layer, choice=replace(layer.choice, glyph=glyph))
        taken = dict.fromkeys(_looks(layer, glyph), layer) | taken
    return [replace(done[layer.name], in_legend=layer.name in noted) for layer in layers]


def _may_look_alike(layer: Shown, other: Shown, board: Board) -> bool:
    if layer.choice.glyph is None and not layer.choice.tokens:
        # On a sheet, a clue's place outside the sub-grids tells it from the answers.
        return bool(board.subgrids) and layer.kind.answer != other.kind.answer
    return layer.kind.answer != other.kind.answer or layer.choice.file == other.choice.file != ""


def layer_stamps(layer: Shown, problem: Problem) -> Iterator[Stamp]:
    letters = lettered_points(problem, layer.name)
    for sign in layer.kind.signs(layer.entries, problem.board):
        token = None if sign.slot is None else layer.entries.get(sign.slot)
        if sign.slot in letters:
            sign = sign._replace(content=Content(letters[sign.sites[0]]), glyph="circled")
        yield layer.stamp(sign, token, problem.board)


def _without(layer: str) -> str:
    return "not black" if layer == "black" else f"no {spoken(adjective(layer))}"


def empty_stamps(layers: list[Shown], cells: tuple[Site, ...], board: Board, whole: bool) -> Iterator[Stamp]:
    """What `given` keeps empty, and the empty cells of a whole solution where they have a glyph."""
    answers = [layer for layer in layers if layer.kind.answer and layer.kind.support.form != ITEM]
    barring: dict[Slot, list[Shown]] = {}
    for layer in answers:
        for slot in layer.barred:
            barring.setdefault(slot, []).append(layer)
        if whole and (blank := layer.choice.tokens.get(EMPTY)):
            skipped = {*board.blocks, *layer.entries, *layer.barred, *({*board.places()} - {*cells})}
            for slot in (slot for slot in layer.kind.slots(board) if slot not in skipped):
                yield stamp_of(Sign(SITE, layer.kind.sites(slot)), blank, Entry(layer.name, slot, False))
    for slot, owners in barring.items():
        support = owners[0].kind.support
        # A cross that holds for some layers only says which.
        everywhere = len(owners) == sum(layer.kind.support.name == support.name for layer in answers)
        plain = [layer for layer in owners if EMPTY not in layer.choice.tokens]
        for layer in [*(plain[:1] if everywhere else plain), *(layer for layer in owners if layer not in plain)]:
            name = {SITE: "barred", SET: "barred-set"}.get(support.form, "barred-line")
            own = layer.choice.tokens.get(EMPTY)
            sign = Sign(support.form, support.sites(slot), Content("" if everywhere or own else _without(layer.name)))
            yield stamp_of(sign, own or bundled_glyphs().get(name), Entry(layer.name, slot, True))


def undrawn_cells(problem: Problem) -> set[Site]:
    """The places that a picture leaves blank: those outside all sub-grids, and blocks without a glyph."""
    layers, board = shown_layers(problem, View()), problem.board
    ruled = {cell for layer in layers for cell in layer.kind.ruled_cells(layer.entries)}
    hidden = board.blocks if any(layer.name == "blocks" and layer.glyph.name == "none" for layer in layers) else ()
    return {cell for cell in board.places() if (ruled and cell not in ruled) or cell in hidden}
