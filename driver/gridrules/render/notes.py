"""What stands under the board: lists, answers without sites, parameters, derived notes and the legend."""

from collections.abc import Iterable, Iterator

from gridrules.base.errors import RuleError, quote
from gridrules.base.names import constant, spoken
from gridrules.board.board import Board
from gridrules.board.sites import cell_at
from gridrules.compose.nodes import ROOT, Setting
from gridrules.kinds.data import EMPTY, MARK, Drawing
from gridrules.kinds.signs import ITEM, SITE, Content, Sign
from gridrules.language.glyphs import Glyph, bundled_glyphs
from gridrules.model.problem import Problem
from gridrules.render.arranging import arranged
from gridrules.render.contrast import with_contrast
from gridrules.render.layers import Shown
from gridrules.render.marks import Card, Entry, Note
from gridrules.render.paragraphs import Wording, sources_below
from gridrules.render.stamping import marks_of
from gridrules.render.stamps import Stamp, stamp_of
from gridrules.render.styles import declared_styles
from gridrules.render.views import View

_FIRST = cell_at(1, 1)
# Cards are smaller than the board: those with text, and those with only shapes.
_TEXT_SCALE, _SHAPE_SCALE = 0.66, 0.34


def card_of(stamps: list[Stamp]) -> Card:
    """The stamps are moved to the top left of a board that just holds them."""
    sites = [site for stamp in stamps for site in stamp.sign.sites]
    up, left = 2 - min(site.y for site in sites), 2 - min(site.x for site in sites)
    board = Board(max(site.row for site in sites) + up // 2, max(site.col for site in sites) + left // 2)
    signs = (stamp.sign._replace(sites=tuple(site.moved(up, left) for site in stamp.sign.sites)) for stamp in stamps)
    moved = arranged([stamp._replace(sign=sign) for stamp, sign in zip(stamps, signs, strict=True)], board, False)
    marks = sorted((mark for stamp in moved for mark in marks_of(stamp, board)), key=lambda mark: mark.depth)
    # A shape's name stands in a cell of its own, and is no reason to enlarge the shape.
    texts = [mark for mark in marks if mark.text and mark.glyph != "shape-name"]
    wordless = all(stamp.sign.form == SITE for stamp in stamps) and not texts
    return Card(tuple(with_contrast(marks)), _SHAPE_SCALE if wordless else _TEXT_SCALE)


def _value_card(content: Content, glyph: Glyph, entry: Entry | None) -> Card:
    if content.drawing and content.drawing.cells and not content.wired:
        tile = bundled_glyphs().get("tile") if glyph.name == "plain" else glyph
        texts = ((cell, Content("" if token == MARK else token)) for cell, token in content.drawing.cells)
        return card_of([stamp_of(Sign(SITE, (cell,), text), tile, entry) for cell, text in texts])
    if content.parts:
        content = Content(",".join(content.parts))
    return card_of([stamp_of(Sign(ITEM, (_FIRST,), content), glyph, entry)])._replace(column=content.column)


def list_note(layer: Shown, view: View, board: Board) -> Note:
    kind, cards = layer.kind, []
    headings = kind.support.headings(dict.fromkeys(layer.barred, EMPTY) | layer.entries, board) if kind.answer else {}
    for slot in headings or layer.entries:
        if slot in layer.entries:
            token = layer.entries[slot]
            stamp = layer.stamp(Sign(ITEM, (_FIRST,), kind.value.content(token, board), slot), token, board)
            content = stamp.sign.content
            card = _value_card(
                content._replace(text=spoken(content.text)) if content.named else content, stamp.glyph, stamp.entry
            )
        else:
            blank = Content("×" if slot in layer.barred else "__")
            card = _value_card(blank, bundled_glyphs().get("plain"), Entry(layer.name, slot, slot in layer.barred))
        cards.append(card._replace(before=headings.get(slot, ""), flagged=(layer.name, slot) in view.flagged))
    title = spoken(layer.name) if kind.support.title is None else kind.support.title
    # Equations speak for themselves.
    label = "" if all(card.column == 0 for card in cards) else title
    return Note(label, () if layer.glyph.name == "none" else tuple(cards))


def _captions(problem: Problem) -> dict[tuple[str, int | None], str]:
    """What the `%@ caption` lines say, by name and entry. The outermost file wins; a sub-grid's rules have no say."""
    captions: dict[tuple[str, int | None], str] = {}
    for node in problem.composition.nodes:
        for line in node.file.header.captions if node.context.scope is ROOT else ():
            sources = sources_below(node)
            for name in line.layers:
                if not isinstance(setting := sources.get(constant(name)), Setting):
                    raise RuleError(f"{node.file.place(line.line)}: %@ caption: there is no parameter {quote(name)}")
                text = Wording(problem).filled(" ".join(line.words), node, "caption")
                captions.setdefault((setting.name, setting.entry), text)
    return captions


def parameter_notes(problem: Problem) -> Iterator[Note]:
    """A parameter that is at a default of 0 or false says nothing, and is left out."""
    choices = declared_styles(problem.composition).choices.items()
    # Several files may declare one parameter, and any of them may give it a glyph.
    glyphs = {target.name: choice.glyph for target, choice in choices if isinstance(target, Setting) and choice.glyph}
    captions = _captions(problem)
    for setting, value in problem.values.items():
        glyph = glyphs.get(setting.name) or bundled_glyphs().get("plain")
        idle = value is None or (value in (0, ()) and not setting.default and not setting.required)
        if setting.fixed or idle or glyph.rule or glyph.name == "none":
            continue
        label = spoken(setting.name)
        if setting.entry is not None:
            rule = spoken(setting.rule)
            label = rule if label in rule else f"{rule}, {label}"
        content = Content("no") if value is False else setting.kinds[0].content(value)
        if (caption := captions.get((setting.name, setting.entry))) is not None:
            label, _, text = (part.strip() for part in caption.rpartition(":"))
            content = Content(text)
            if not text:
                continue
        if content.drawing:
            yield Note(label, (_pattern_card(content.drawing),))
        else:
            yield Note(
                label, (_value_card(Content(", ".join(content.parts) or content.text), glyph, None),), brief=True
            )


def _pattern_card(pattern: Drawing) -> Card:
    tokens, glyph = dict(pattern.cells), bundled_glyphs().get("pattern-cell")
    cells = Board(pattern.rows, pattern.cols).places()
    signs = (Sign(SITE, (cell,), Content(words=frozenset({tokens.get(cell, ".")}))) for cell in cells)
    return card_of([stamp_of(sign, glyph, None) for sign in signs])._replace(scale=0.48)


def legend(layers: Iterable[Shown], board: Board) -> Note:
    cards = []
    for layer in layers:
        if layer.in_legend:
            token = next(iter(layer.entries.values()), None) if layer.kind.words else None
            sign = layer.kind.sample()
            if token is not None:
                sign = sign._replace(content=layer.kind.value.content(token, board))
            card = card_of([layer.stamp(sign, token, board)])
            name = f"{layer.tag} = {layer.colour}" if layer.colour else spoken(layer.name)
            cards.append(card._replace(scale=0.56, after=name))
    return Note("", tuple(cards))
