"""A rule's sentence, with the names of its layers and the values of its parameters filled in."""

import re
from collections.abc import Iterable, Mapping

from gridrules.base.names import adjective
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import Complement, Local, Merged, Node, Setting, Shared, Source
from gridrules.kinds.params import Param, ParamValue
from gridrules.language.model import Declaration, Header

# `{name}` prints a value. `{!name}` asks that it be absent, and `{name=token}` that a layer hold this token.
FIELD = re.compile(r"\{(!?)([a-z]\w*(?:=[^{}\s]+)?)\}")
# A stretch in square brackets is left out unless all its fields are there.
_OPTIONAL = re.compile(r"\[([^][]*\{!?[a-z]\w*(?:=[^{}\s]+)?\}[^][]*)\]")
# `cell(s)` agrees with the number before it.
_COUNTED = re.compile(r"(\b(\d+) [^\d.]*?)\(s\)")
# It stands in a genre's text for the texts of the genres that it uses.
PARTS = "{genres}"


def fill(sentence: str, words: Mapping[str, str | None]) -> str:
    def optional(found: re.Match[str]) -> str:
        holds = ((words.get(name, "") is None) == bool(negated) for negated, name in FIELD.findall(found[1]))
        return found[1] if all(holds) else ""

    def field(found: re.Match[str]) -> str:
        word = "" if found[1] else words.get(found[2], found[0])
        return found[2].replace("_", " ") if word is None else word

    filled = " ".join(FIELD.sub(field, _OPTIONAL.sub(optional, sentence)).split())
    return _COUNTED.sub(lambda found: found[1] if found[2] == "1" else f"{found[1]}s", filled)


def word_for(source: Source, composition: Composition, values: Mapping[Setting, ParamValue]) -> str | None:
    if isinstance(source, Setting):
        return source.kinds[0].spell(values.get(source))
    if isinstance(source, Shared):
        return adjective(composition.layers[source.name].name)
    if isinstance(source, Local):
        return adjective(source.name)
    if isinstance(source, Complement):
        return adjective(f"-{word_for(source.inner, composition, values)}")
    return word_for(source.parts[0] if isinstance(source, Merged) else source.inner, composition, values)


def sentence_of(node: Node, composition: Composition, values: Mapping[Setting, ParamValue]) -> str:
    words = {name: word_for(source, composition, values) for name, source in node.sources.items()}
    return fill(node.file.header.sentence, words)


def _general_words(declarations: Iterable[Declaration]) -> dict[str, str | None]:
    words: dict[str, str | None] = {}
    for declaration in declarations:
        if isinstance(kind := declaration.kind, Param):
            words[declaration.predicate] = kind.spell(kind.placeholder(declaration.names[0]))
        else:
            words[declaration.predicate] = adjective(declaration.default or declaration.names[0])
    return words


def general_sentence(sentence: str, declarations: Iterable[Declaration]) -> str:
    """The sentence of a file that nothing has bound: default layers, and the parameters' names in capitals."""
    return fill(sentence, _general_words(declarations))


def general_paragraph(header: Header) -> str:
    """A genre's text for no puzzle in particular, so without its optional stretches."""

    def optional(found: re.Match[str]) -> str:
        return found[1] if all(negated and "=" not in name for negated, name in FIELD.findall(found[1])) else ""

    text = _OPTIONAL.sub(optional, header.paragraph.replace(PARTS, "The rules of the genres that it joins all hold."))
    words: dict[str, str | None] = {
        name: None if negated else name.upper().replace("_", "-") for negated, name in FIELD.findall(text)
    }
    for declaration in header.declarations:
        if not isinstance(declaration.kind, Param):
            words |= _general_words([declaration]) if words.get(declaration.predicate) else {}
        elif declaration.default is not None and words.get(declaration.predicate):
            words[declaration.predicate] = declaration.kind.spell(declaration.kind.read(declaration.default))
    return fill(text, words)
