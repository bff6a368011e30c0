"""Read a rule's sentence (`%!`) and its `%@` lines into a Header."""

import re
from collections.abc import Collection
from dataclasses import replace

from gridrules.base.errors import InputError, RuleError, printable, quote, suggestion
from gridrules.board.capabilities import CAPABILITIES, NEEDS
from gridrules.kinds.registry import ROLES
from gridrules.language.declarations import read_declarations
from gridrules.language.model import Declaration, Header, KeyLine, LayerLine
from gridrules.language.screening import comments
from gridrules.language.texts import RuleText

# Options that change only how clasp searches, never what it finds, reads or writes.
_SOLVER_OPTION = re.compile(
    r"--configuration=(auto|frumpy|jumpy|tweety|handy|crafty|trendy)"
    r"|--(trans-ext|eq|backprop|sat-prepro|heuristic|init-moms|score-res|score-other|sign-def|sign-fix|rand-freq"
    r"|save-progress|restarts|local-restarts|counter-restarts|block-restarts|deletion|del-[a-z-]+|strengthen|otfs"
    r"|update-lbd|reverse-arcs|contraction|loops|lookahead|vsids-acids|vsids-progress|no-gamma)(=[\w,.+-]+)?"
)


_SIZE = re.compile(r"([0-9]{1,3})x([0-9]{1,3})")
# A percent sign starts a comment, except in a string or after a number, as in 20%.
_BEFORE_COMMENT = re.compile(r'(?:"[^"]*"|(?<=[0-9])%|[^%])*')
# Their text is prose, in which a percent sign is just that.
_PROSE = ("text", "source", "reading")
_EXAMPLES = {
    "genre": "genre Star Battle",
    "also": "also Two Not Touch, starbattle",
    "text": "text TEXT",
    "helper": "helper",
    "retired": "retired",
    "twist": "twist numbers",
    "unbounded": "unbounded products",
    "board": "board hex",
    "needs": "needs square",
    "size": "size 10x10",
    "solver": "solver --sign-def=pos",
    "source": "source TEXT",
    "reading": "reading TEXT",
    "example": "example &connected(black).",
    "key": "key turns lines",
    "draw": "draw stars: star",
    "glyph": "glyph pearl: circle .3 fill ink",
    "caption": "caption max: Digits: 1–{max}",
    "setter": "setter numbers: 0..4",
    "requires": "requires lines: closed",
    "ensures": "ensures lines: closed",
}


def read_header(source: RuleText) -> Header:
    header = Header()
    for line, comment in comments(source.text):
        content = printable(" ".join(comment[2:].split()))
        try:
            if comment[1] == "!":
                header = replace(header, sentence=f"{header.sentence} {content}".strip())
            else:
                header = _with_line(header, content, line)
        except InputError as error:
            raise RuleError(f"{source.place(line)}: {error}") from None
    return header


def _with_line(header: Header, content: str, line: int) -> Header:
    if content.partition(" ")[0] not in _PROSE and (kept := _BEFORE_COMMENT.match(content)):
        content = kept[0].strip()
    word, _, text = content.partition(" ")
    if word in ROLES:
        return _with_declarations(header, read_declarations(word, text, line))
    if word not in _EXAMPLES:
        raise InputError(f"unknown declaration {quote(word)}" + suggestion(word, [*ROLES, *_EXAMPLES, "rule"]))
    if (word in ("helper", "retired")) == bool(text):
        raise _unreadable(word)
    return _with_note(header, word, text, line)


def _unreadable(word: str) -> InputError:
    return InputError(f"cannot read this declaration; write it like `%@ {_EXAMPLES[word]}`")


def _with_declarations(header: Header, added: list[Declaration]) -> Header:
    declarations = (*header.declarations, *added)
    for declaration in added:
        if [other.predicate for other in declarations].count(declaration.predicate) > 1:
            raise InputError(f"'{declaration.predicate}' is declared twice; rename one with `as NAME`")
    return replace(header, declarations=declarations)


def _with_note(header: Header, word: str, text: str, line: int) -> Header:
    """Of a line that can hold only once, the first counts."""
    match word:
        case "genre":
            return replace(header, title=header.title or text)
        case "also":
            return replace(header, other_names=(*header.other_names, *map(str.strip, text.split(","))))
        case "text":
            return replace(header, paragraph=f"{header.paragraph} {text}".strip())
        case "helper":
            return replace(header, helper=True)
        case "twist":
            words = tuple(_one_of(each, ("numbers", "letters", "single"), "sort of twist") for each in text.split())
            return replace(header, twist=words)
        case "unbounded":
            return replace(header, unbounded=(*header.unbounded, *text.replace(",", " ").split()))
        case "retired":
            return replace(header, retired=True)
        case "board":
            return replace(header, board=header.board or _one_of(text, [*CAPABILITIES, "none"], "board"))
        case "needs":
            return replace(header, needs=(*header.needs, *(_one_of(need, NEEDS, "need") for need in text.split())))
        case "size":
            if not (size := _SIZE.fullmatch(text)):
                raise _unreadable(word)
            return replace(header, size=header.size or (int(size[1]), int(size[2])))
        case "solver":
            return replace(header, solver=(*header.solver, *map(_solver_option, text.split())))
        case "source":
            return replace(header, sources=(*header.sources, text))
        case "reading":
            return replace(header, readings=(*header.readings, text))
        case "example":
            return replace(header, examples=(*header.examples, text))
        case "key":
            kind, *layers = text.split()
            return replace(header, key=header.key or KeyLine(kind, tuple(layers), line))
        case "draw":
            return replace(header, draws=(*header.draws, _layer_line(word, text, line)))
        case "glyph":
            return replace(header, glyphs=(*header.glyphs, _layer_line(word, text, line)))
        case "caption":
            return replace(header, captions=(*header.captions, _layer_line(word, text, line)))
        case "setter":
            return replace(header, hints=(*header.hints, _layer_line(word, text, line)))
        case "requires":
            return replace(header, requires=(*header.requires, _layer_line(word, text, line)))
        case _:
            return replace(header, ensures=(*header.ensures, _layer_line(word, text, line)))


def _one_of(word: str, known: Collection[str], noun: str) -> str:
    if word not in known:
        raise InputError(f"unknown {noun} {quote(word)}; known: {', '.join(known)}")
    return word


def _solver_option(option: str) -> str:
    if not _SOLVER_OPTION.fullmatch(option):
        raise InputError(f"the solver option {quote(option)} is not allowed: only those that tune the search are")
    return option


def _layer_line(word: str, text: str, line: int) -> LayerLine:
    names, _, words = text.partition(":")
    # A hint without words is the generator's to refuse.
    if not words.strip() and word != "setter":
        raise _unreadable(word)
    return LayerLine(tuple(map(str.strip, names.split(","))), tuple(words.split()), line)
