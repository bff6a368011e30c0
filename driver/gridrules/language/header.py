"""Read a rule file's sentence (`%!`) and declarations (`%@`)."""

import json
import re

from gridrules.base.errors import InputError, RuleError, located, printable, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.base.names import constant, is_name
from gridrules.board.board import SIDES, Board
from gridrules.kinds import KINDS, make_kind
from gridrules.kinds.base import Kind
from gridrules.kinds.params import Param
from gridrules.language.model import Declaration, Header
from gridrules.language.screening import comments

_DECLARATION = re.compile(r"([^:]+):\s*([^\s=]+)([^=]*)(?:=(.*))?")
# Options that change only how clasp searches, never what it finds, reads or writes.
_SOLVER_OPTION = re.compile(
    r"--configuration=(auto|frumpy|jumpy|tweety|handy|crafty|trendy)"
    r"|--(trans-ext|eq|backprop|sat-prepro|heuristic|init-moms|score-res|score-other|sign-def|sign-fix|rand-freq"
    r"|save-progress|restarts|local-restarts|counter-restarts|block-restarts|deletion|del-[a-z-]+|strengthen|otfs"
    r"|update-lbd|reverse-arcs|contraction|loops|lookahead|vsids-acids|vsids-progress|no-gamma)(=[\w,.+-]+)?"
)
_NOTES = {
    "genre": r".+",
    "helper": r"",
    "board": r"square|hex|none",
    "needs": r"square",
    "solver": r".+",
    "key": r".+",
    "draw": r"[a-z0-9-]+\s*:.+",
    "size": r"[0-9]{1,3}x[0-9]{1,3}",
    "source": r".+",
    "reading": r".+",
    "setter": r".+",
}
_EXAMPLES = {
    "genre": "genre Star Battle",
    "helper": "helper",
    "board": "board hex",
    "needs": "needs square",
    "draw": "draw stars: star",
    "size": "size 10x10",
}
RESERVED_NAMES = ("rule", "layer", "layers")


def read_header(text: str, path: str) -> Header:
    sentence: list[str] = []
    declarations: dict[str, Declaration] = {}
    notes: list[tuple[str, str]] = []
    for line, comment in comments(text):
        content = printable(" ".join(comment[2:].split()))
        word, _, rest = content.partition(" ")
        try:
            if comment[1] == "!":
                sentence.append(content)
            elif word not in KINDS:
                notes.append((word, _note(word, rest)))
            else:
                for declaration in _declarations(word, rest, line):
                    if declarations.setdefault(declaration.predicate, declaration) is not declaration:
                        raise InputError(f"'{declaration.predicate}' is declared twice; rename one with `as NAME`")
        except InputError as error:
            raise RuleError(f"{path}:{line}: {error}") from None
    return Header(" ".join(sentence), tuple(declarations.values()), tuple(notes))


def _note(word: str, text: str) -> str:
    if word not in _NOTES:
        raise InputError(f"unknown declaration {quote(word)}" + suggestion(word, [*KINDS, *_NOTES]))
    if not re.fullmatch(_NOTES[word], text):
        raise InputError(f"cannot read this declaration; write it like `%@ {_EXAMPLES.get(word, word + ' TEXT')}`")
    for option in text.split() if word == "solver" else ():
        if not _SOLVER_OPTION.fullmatch(option):
            raise InputError(f"the solver option {quote(option)} is not allowed: only those that tune the search are")
    return text


def _declarations(role: str, text: str, line: int) -> list[Declaration]:
    if not (found := _DECLARATION.fullmatch(text)):
        raise InputError(f"cannot read this declaration; write it as `%@ {role} NAME: KIND`")
    names = [name.strip().replace("_", "-") for name in found[1].split(",")]
    options, predicate = found[3].split(), None
    if options[-2:-1] == ["as"]:
        options, predicate = options[:-2], options[-1].replace("_", "-")
    for name in [*names, predicate or names[0]]:
        if not is_name(name):
            raise InputError(f"{quote(name)} cannot be a name: use small letters, digits and hyphens")
    if role in ("param", "input") and (taken := set(names) & set(RESERVED_NAMES)):
        raise InputError(f"the name '{min(taken)}' is reserved for the entries of `rules`")
    if role == "clue" and names == ["sides"]:
        names, predicate = list(SIDES), predicate or "sides"
    if predicate and len(names) > 1 and role != "clue":
        raise InputError("only clue layers can share one predicate")
    declarations = []
    for group in [names] if predicate else [[name] for name in names]:
        kinds = tuple(make_kind(role, found[2], options, name) for name in group)
        if role == "clue" and (found[2] == "blocks") != (group == ["blocks"]):
            raise InputError("the layer `blocks` and the kind `blocks` go only with each other")
        default = _default(role, kinds[0], found[4])
        required = role == "param" and found[4] is None
        declarations.append(
            Declaration(role, tuple(group), kinds, constant(predicate or group[0]), line, default, required)
        )
    return declarations


def _default(role: str, kind: Kind, text: str | None) -> Json:
    if text is None:
        return None
    if role == "input":
        if not is_name((layer := text.strip().replace("_", "-")).removeprefix("-")):
            raise InputError(f"the default of an input is a layer's name, not {quote(text.strip())}")
        return layer
    if not isinstance(kind, Param):
        raise InputError("only parameters and inputs have defaults")
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(f"the default {quote(text.strip())} is not JSON") from None
    with located("the default"):
        return kind.write(kind.read(value, Board()), Board())
