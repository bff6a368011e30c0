"""What the sorts of a rule's terms show: values that never occur, arithmetic on ids, and numbers that wrap."""

import re
from collections.abc import Iterator

from gridrules.analysis.lint.findings import Finding
from gridrules.base.errors import suggestion
from gridrules.base.limits import MAX_SIDE
from gridrules.board.sites import cell_at
from gridrules.compose.columns import ANY, ID_SORTS, NUMBER, Built, Part, Sort, Sorts, has_id
from gridrules.compose.composition import unchecked
from gridrules.compose.nodes import Child, Local, Node
from gridrules.compose.plan import GENERATOR_SECTIONS, QUICK_SECTIONS
from gridrules.compose.sorts import Inference, PartSorts, matches
from gridrules.language.library import Library
from gridrules.language.model import RuleFile
from gridrules.language.screening import screened
from gridrules.language.terms import POOL, Function, Operation, Tree, Variable, read_terms, subterms

_LARGEST = 2**31 - 1
# A sum is taken to have a term for each cell of a 10×10 board.
_SUMMANDS = 100
# What stands among a clue's numbers for `?` and `*`.
_UNTOLD = ("any", "many")


def value_findings(file: RuleFile, library: Library) -> Iterator[Finding]:
    composition = unchecked(library, file)
    root, inference = composition.roots[0], Inference(composition)
    found = [(part.text.line, "needs-square", message) for part, message in _undeclared_arithmetic(inference, root)]
    for part in inference.parts[root]:
        line = part.part.text.line
        found += [(line, "unknown-value", message) for message in _strangers(part)]
        found += [(line, "overflow", message) for message in _overflows(part)]
    for child in root.children:
        found += [(child.use.line, "unknown-value", message) for message in _strange_prefixes(inference, root, child)]
    for line, kind, message in dict.fromkeys(found):
        yield Finding(*file.source.locate(line), kind, message)


def _undeclared_arithmetic(inference: Inference, root: Node) -> Iterator[tuple[Part, str]]:
    """The first such line stands for the rest, since one declaration settles them all."""
    file = root.file
    on_other_boards = {section for section, assumed in file.assumptions.items() if "square" not in assumed}
    exempt = (QUICK_SECTIONS | GENERATOR_SECTIONS) - on_other_boards
    parts = [part for part in inference.id_arithmetic() if part.node is root and part.text.section not in exempt]
    if parts and "square" not in file.header.needs:
        cause = "this computes with cell ids, which is right on a square board only"
        yield parts[0], f"{cause}; use board predicates such as adj/2 and step/3, or add `%@ needs square`"


def _admits(sort: Sort, value: Function | int) -> bool:
    if isinstance(sort, Built):
        return isinstance(value, Function) and (sort.name, len(sort.args)) == (value.name, len(value.args))
    if isinstance(sort, int):
        return sort == value
    if isinstance(value, int):
        return sort != "symbol"
    if isinstance(sort, Part) or sort in ID_SORTS:
        return False
    if sort == NUMBER:
        return value.name in _UNTOLD
    if sort == "letter":
        return value.name.startswith('"') and value.name == value.name.upper()
    return True


def _is_stranger(value: Function | int, sorts: Sorts) -> bool:
    bound = isinstance(value, Function) and value.name in ("#inf", "#sup")
    return bool(sorts) and ANY not in sorts and not bound and not any(_admits(sort, value) for sort in sorts)


def _never(value: Function | int, sorts: Sorts) -> str:
    if isinstance(value, int):
        name = shown = str(value)
    else:
        name, shown = value.name, f"{value.name}(...)" if value.args else value.name
    words = {sort.name for sort in sorts if isinstance(sort, Built) and sort.name}
    if words:
        hint = suggestion(name, words)
    elif "letter" in sorts:
        hint = '; letters are upper-case strings, such as "A"'
    else:
        hint = "; it holds positions" if has_id(sorts) else "; it holds numbers"
    return f"`{shown}` never occurs in this place{hint}"


def _strangers(part: PartSorts) -> Iterator[str]:
    for tree, sorts, _ in part.meetings():
        if isinstance(tree, Function | int) and _is_stranger(tree, sorts):
            yield _never(tree, sorts)
    # A rule may well join its own predicates to pick among their values, so only declared ones are held against it.
    for argument in (*part.clause.reads, *part.clause.heads):
        for tree, sorts in matches(argument.tree, part.held(argument)) if part.column(argument).declared else ():
            supplied = _supplied(part, tree) if isinstance(tree, Variable) else ()
            for sort in sorted(each for each in supplied if isinstance(each, Built) and not each.args):
                if _is_stranger(Function(sort.name), sorts) and _is_lone(sort.name, part.part.node.file):
                    yield _never(Function(sort.name), sorts)


def _supplied(part: PartSorts, variable: Variable) -> Sorts:
    """What the file's own predicates and equations offer the variable."""
    binding = [each for each in part.clause.reads if (each.tree, each.binds) == (variable, variable.scope)]
    own = [part.held(each) for each in binding if part.column(each).slots]
    own += [part.of(each.right) for each in part.clause.comparisons if (each.left, each.operator) == (variable, "=")]
    return frozenset(sort for sorts in own for sort in sorts)


def _is_lone(name: str, file: RuleFile) -> bool:
    """Whether the file writes the constant just once. One that it also tests for may well be meant."""
    return len(re.findall(rf"(?<![\w']){re.escape(name)}(?![\w'(])", screened(file.source))) == 1


def _strange_prefixes(inference: Inference, root: Node, child: Child) -> Iterator[str]:
    """As in `&connected(colour(rde))`."""
    for source in child.node.sources.values():
        inner = getattr(source, "inner", source)
        if not isinstance(inner, Local) or inner.node is not root:
            continue
        signatures = [(inner.name, len(inner.prefix) + arity) for arity in inner.kind.shapes]
        for position, text in enumerate(inner.prefix):
            (value,), _ = read_terms(text, Variable)
            held = [inference.held(inference.columns.of(root, signature, position)) for signature in signatures]
            sorts = frozenset(sort for each in held if ANY not in each for sort in each)
            if isinstance(value, Function | int) and _is_stranger(value, sorts):
                yield _never(value, sorts)


def _size(part: PartSorts, tree: Tree, seen: tuple[Variable, ...] = ()) -> int:
    """How far from 0 the term gets by the numbers that the file and the largest board supply."""
    if isinstance(tree, Variable) and tree not in seen:
        sorts = part.of(tree)
        sizes = [abs(sort) for sort in sorts if isinstance(sort, int)]
        for left, operator, right, _ in part.clause.comparisons:
            if (left, operator) == (tree, "="):
                sizes.append(_size(part, right, (*seen, tree)))
        return max([cell_at(MAX_SIDE, MAX_SIDE).id if has_id(sorts) else 1, *sizes])
    if not isinstance(tree, Operation) or not tree.operands or tree.operator == "#count":
        return abs(tree) if isinstance(tree, int) else 1
    sizes = [min(_size(part, operand, seen), _LARGEST + 1) for operand in tree.operands]
    first, last = sizes[0], sizes[-1]
    match tree.operator:
        case "+":
            return first + last
        case "#sum" | "#sum+":
            return max(sizes) * _SUMMANDS
        case "*":
            return first * last
        case "**":
            return int(first ** min(last, 32))
        case "/":
            return first // max(last, 1)
        case "\\" | "&":
            return min(sizes)
        case _:
            return max(sizes)


def _overflows(part: PartSorts) -> Iterator[str]:
    for tree in (tree for whole in part.clause.trees() for tree in subterms(whole)):
        if isinstance(tree, Operation) and tree.operator != POOL and _size(part, tree) > _LARGEST:
            yield f"this arithmetic can pass {_LARGEST}, where clingo's integers wrap without a warning"
