"""Clingo's messages and the rules' own rejections, told in the author's files, lines and names."""

import re

from clingo import Symbol, SymbolType

from gridrules.base.errors import InputError, RuleError, printable, quote
from gridrules.board.sites import cell_of, vertex_of
from gridrules.compose.nodes import layers_of
from gridrules.link.program import FIELD, Program, Rejection
from gridrules.model.problem import Problem

_PLACE = re.compile(r"<block>:(\d+):\S* (?:error|info|warning): ([^\n]*)")
_LINKED_NAME = re.compile(r"(?<!\w)_(?:(?:view|board|param|use|hidden)\d*_)+|Scope__,")


def grounding_error(messages: list[str], program: Program) -> RuleError:
    message = messages[0]
    if "Integer overflow" in message:
        return _sum_error(program)
    found = _PLACE.match(message)
    if not found:
        return RuleError(printable(_LINKED_NAME.sub("", " ".join(message.split()))))
    line = int(found[1])
    origin = program.origins[line - 1] if line <= len(program.origins) else None
    unsafe = [name for name in re.findall(r"note: '([^#\n][^\n]*)' is unsafe", message) if "__" not in name]
    detail = _LINKED_NAME.sub("", " ".join(message[found.end() :].split()))
    if "unsafe" in found[2]:
        cause = f"unsafe variable {', '.join(dict.fromkeys(unsafe)) or '_'}: no positive atom of the body binds it"
    elif "operation undefined" in found[2]:
        cause = f"the operation {detail} is undefined for some values, which would silently drop the statement"
    else:
        cause = f"{found[2]} {detail}"
    if origin is None:
        return RuleError(printable(cause))
    source = origin.file.text.split("\n")[origin.line - 1].strip()
    return RuleError(printable(f"{origin}: {cause}, in `{source[:200]}`"))


def _sum_error(program: Program) -> RuleError:
    """The solver names no place, so the message has those of the sums: the user's, if there are any."""
    lines = zip(program.text.splitlines(), program.origins, strict=False)
    origins = [origin for text, origin in lines if origin and "#sum" in text]
    places = list(dict.fromkeys(map(str, [each for each in origins if not each.file.bundled] or origins)))
    cause = f"the weights of a #sum add up to more than {2**31 - 1}, which is the solver's limit"
    if len(places) > 1:
        cause += f"; it is this one or that at {' or '.join(places[1:])}"
    return RuleError(printable(f"{places[0]}: {cause}" if places else cause))


def rejection_error(rejection: Rejection, values: list[Symbol], problem: Problem) -> InputError:
    remaining = iter(values)

    def field(found: re.Match[str]) -> str:
        value, style = next(remaining), found[2]
        if value.type == SymbolType.String:
            return quote(value.string)
        if value.type != SymbolType.Number or style is None:
            return str(value).replace("_", "-")
        source = rejection.node.clues.get(style)
        for name in layers_of(source) if source else ():
            kind, board = problem.kind(name), problem.board
            for slot, token in problem.clues.get(name, {}).items():
                if kind.support.key_of(slot, board) == (value.number,):
                    return quote(kind.spell(token, board))
        if source:
            return quote(".")
        return (vertex_of if style == "vertex" else cell_of)(value.number).describe()

    return InputError(printable(FIELD.sub(field, rejection.message)))
