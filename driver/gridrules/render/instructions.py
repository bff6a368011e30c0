"""A puzzle's rules as a booklet prints them."""

from collections.abc import Iterator
from typing import NamedTuple

from gridrules.base.names import adjective, listed, spoken
from gridrules.compose.idle import Idleness
from gridrules.compose.nodes import Complement, Node, Shared, layers_of
from gridrules.compose.sentences import PARTS
from gridrules.kinds.phrases import clue_phrases, element_noun, entries_noun, is_plain_number, runs_between_cells
from gridrules.model.problem import Problem
from gridrules.render.layers import shown_layers
from gridrules.render.paragraphs import Wording, sources_below, unlisted_types
from gridrules.render.remarks import remarks
from gridrules.render.views import View


class Passage(NamedTuple):
    """One paragraph of the rules. In a mix it has the `name` of its genre, rule or twist."""

    name: str
    text: str

    def __str__(self) -> str:
        return f"{self.name}: {self.text}" if self.name else self.text


def genre_title(problem: Problem) -> str:
    roots = problem.composition.roots
    titles = [title for root in roots if (title := root.file.header.title)]
    return " + ".join(dict.fromkeys(titles)) or spoken(roots[0].file.name).title()


def instructions(problem: Problem) -> list[str]:
    return list(map(str, passages(problem)))


def passages(subject: Problem | Wording) -> list[Passage]:
    return _Writer(subject if isinstance(subject, Wording) else Wording(subject)).passages()


def _name(node: Node) -> str:
    return node.file.header.title or spoken(node.file.name).capitalize()


class _Writer:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.problem, self.composition = wording, wording.problem, wording.problem.composition
        self.idleness = Idleness([name for name in self.composition.with_role("clue") if not wording.has_clues(name)])
        self.shown = [layer for problem in wording.problems for layer in shown_layers(problem, View())]

    def passages(self) -> list[Passage]:
        first, *added = dict.fromkeys(self.composition.roots)
        found = self._of_use(first)
        for node in added:
            if not self.idleness.is_idle(node):
                found += self._of_use(node, is_added=True)
        found += [(twist.nodes[0], self.wording.of(twist.nodes[0])) for twist in self.composition.twists]
        found = [(node, text) for node, text in found if text]
        owners = self._clue_owners([node for node, _ in found])
        written, genres = [], [node for node in (first, *added) if node.file.is_genre]
        for node, text in found:
            is_named = len(found) > 1 and (node is not first or len(genres) > 1 or (bool(added) and node in owners))
            name = _name(node) if is_named else "Together" if self._joins_genres(node) and len(found) > 1 else ""
            written.append(Passage(name, " ".join([text, *owners.get(node, ())])))
        if shared := " ".join(self._shared_answers(genres)):
            written.append(Passage("Together", shared))
        rest = " ".join(remarks(self.wording, self.shown, " ".join(text for _, text in written)))
        if len(written) == 1 and rest:
            written = [Passage("", f"{written[0].text} {rest}")]
        elif rest:
            written.append(Passage("", rest))
        if "ask" in self.problem.head:
            written.append(Passage("Caution", self._common_task()))
        return list(dict.fromkeys(written))

    def _joins_genres(self, node: Node) -> bool:
        paragraph = node.file.header.paragraph
        genres = any(child.node.file.is_genre and not child.use.scope for child in node.children)
        return node.file.is_genre and genres and (not paragraph or PARTS in paragraph)

    def _of_use(self, node: Node, is_added: bool = False) -> list[tuple[Node, str]]:
        """The texts of a use and of the genres in it. A genre without a paragraph has its rules' sentences."""
        children = [child for child in node.children if child.use.section in ("base", "plain")]
        texts, before, after = [self.wording.of(node)], [], []
        for child in children if node.file.is_genre else ():
            if child.use.scope:
                after += [] if child.node.file.name in unlisted_types(self.problem) else self._of_use(child.node)
            elif child.node.file.is_genre:
                before += self._of_use(child.node) if self._joins_genres(node) else []
            elif not (node.file.header.paragraph or child.node.file.is_helper or self.idleness.is_idle(child.node)):
                texts.append(self.wording.of(child.node))
        if is_added and node.file.is_genre:
            texts += self._bindings(node)
        return [*before, (node, " ".join(dict.fromkeys(filter(None, texts)))), *after]

    def _bindings(self, node: Node) -> Iterator[str]:
        """What an added genre's words stand for, where they are bound to an answer of another name."""
        renamed = []
        declared = {each.names[0]: node.source(each) for each in node.file.declarations if len(each.names) == 1}
        for name, source in (node.clues | declared).items():
            bound = layers_of(source)
            if len(bound) == 1 and bound[0] in self.problem.answers and source != Shared(name):
                own = "black cells" if name == "black" else spoken(name)
                if isinstance(source, Complement):
                    other = "white cells" if bound[0] == "black" else f"cells without a {spoken(adjective(bound[0]))}"
                else:
                    other = "black cells" if bound[0] == "black" else spoken(bound[0])
                renamed.append(f"its {own} are the {other}")
        if renamed:
            yield f"Here {listed(renamed)}."

    def _shared_answers(self, genres: list[Node]) -> Iterator[str]:
        """Two genres that each ask for a loop may mean the same one."""
        for layer in {layer.name: layer for layer in self.shown if layer.kind.answer}.values():
            users = [_name(node) for node in genres if Shared(layer.name) in sources_below(node).values()]
            if len(users) > 1:
                noun = "lines" if runs_between_cells(layer.kind) else entries_noun(layer.name, layer.kind)
                drawn = f", which are the {layer.icon}s" if layer.icon else ""
                yield f"{listed(users)} have the same {noun}{drawn}."

    def _clue_owners(self, nodes: list[Node]) -> dict[Node, list[str]]:
        """Which printed clues each part reads, if the parts do not all read the same ones."""
        shown = list({layer.name: layer for layer in self.shown if not layer.kind.answer}.values())
        read = {}
        for node in nodes:
            is_twist = any(node in twist.nodes for twist in self.composition.twists)
            if not (is_twist or self._joins_genres(node) or node.context.scope.use):
                names = {name for source in node.clues.values() for name in layers_of(source)}
                read[node] = [layer for layer in shown if layer.name in names and not layer.kind.is_layout]
        read = {node: layers for node, layers in read.items() if layers}
        if len(read) < 2:
            return {node: [] for node in nodes if node.file.is_genre and node in read}
        sides = [(layer.kind.side, bool(layer.kind.value.number_form)) for layer in shown if layer.kind.side]
        owners, glyphs = {}, {layer.name: layer.glyph.name for layer in shown}
        for node, layers in read.items():
            # A picture names a layer in its legend, or at the end of its band beside the board.
            labels = {layer.name: spoken(layer.name) for layer in layers if layer.in_legend}
            for layer in layers:
                if sides.count((layer.kind.side or "", bool(layer.kind.value.number_form))) > 1:
                    labels[layer.name] = spoken(layer.name.partition("-")[2] or layer.name)
            phrases = clue_phrases({layer.name: layer.kind for layer in layers}, glyphs, labels)
            # A rule's own sentence says what its lines and shapes look like.
            if node.file.is_genre or labels or any(is_plain_number(layer.kind) for layer in layers):
                owners[node] = [f"Clues: {listed(phrases)}."]
        return owners

    def _common_task(self) -> str:
        answers = [layer for layer in self.shown if layer.kind.answer]
        nouns = [*dict.fromkeys(layer.icon or element_noun(layer.name, layer.kind) for layer in answers)]
        besides = ", besides what is printed" if any(layer.printed for layer in answers) else ""
        return f"There are several solutions. Find the one {listed(nouns, 'or')} that all of them share{besides}."
