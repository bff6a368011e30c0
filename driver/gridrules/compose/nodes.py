"""The tree of uses, and the sources that a use's declarations are bound to."""

from dataclasses import dataclass, field

from gridrules.base.json_text import Json
from gridrules.kinds.kind import Kind
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.params import Param
from gridrules.language.model import Declaration, RuleFile, Signature, Use


@dataclass(eq=False)
class Context:
    """Where and when a use holds: its sub-grid and its guard. `switch` numbers an entry of `rules` that can be off."""

    number: int = 0
    caller: "Node | None" = None
    use: Use | None = None
    switch: int | None = None

    @property
    def parent(self) -> "Context":
        return self.caller.context if self.caller else ROOT

    @property
    def scope(self) -> "Context":
        """The nearest context that has a sub-grid of its own."""
        return self if self is ROOT or (self.use and self.use.scope) else self.parent.scope

    @property
    def guarded(self) -> bool:
        return self is not ROOT and (
            self.switch is not None or bool(self.use and self.use.guard) or self.parent.guarded
        )


ROOT = Context()


@dataclass(frozen=True)
class Shared:
    """A layer, by its key in the composition."""

    name: str


@dataclass(frozen=True)
class Local:
    """A predicate as one node knows it, with its first arguments filled in."""

    node: "Node"
    name: str
    prefix: tuple[str, ...]
    kind: Kind
    line: int


@dataclass(frozen=True)
class Complement:
    inner: "Source"


@dataclass(frozen=True)
class Sided:
    """The outside clues of one side."""

    inner: "Source"
    side: str


@dataclass(frozen=True)
class Merged:
    parts: tuple["Source", ...]


@dataclass(eq=False)
class Setting:
    """A parameter's value. The instance may set it in `params`, or in the entry of `rules` with that index."""

    name: str
    predicate: str
    kinds: list[Param]
    default: Json
    required: bool
    rule: str
    entry: int | None = None
    fixed: bool = False


Source = Shared | Local | Complement | Sided | Merged | Setting


@dataclass(eq=False)
class Layer:
    """Every rule that declares a layer adds its kind, and an instance must satisfy them all."""

    name: str
    role: str
    kinds: list[LayerKind]
    predicate: str
    rule: str
    scope: Context = ROOT
    # A rule that always holds has no use for 0 here, so it can only be a way to type a blank.
    zero_is_blank: bool = False
    # Of a twisted layer: the kinds that rules read, while `kinds` is that of what is printed.
    true_kinds: tuple[LayerKind, ...] = ()

    @property
    def read_predicate(self) -> str:
        return f"_true_{self.predicate}" if self.true_kinds else self.predicate

    @property
    def limits(self) -> tuple[int, int]:
        """The least and the greatest number that all its rules allow."""
        options = [kind.options for kind in self.true_kinds or self.kinds]
        return max(each.low for each in options), min(each.high for each in options)

    @property
    def kind(self) -> LayerKind:
        return self.kinds[0]


@dataclass(frozen=True)
class Child:
    """`renamed` gives the caller's name for an export."""

    use: Use
    node: "Node"
    renamed: dict[str, str]

    def export(self, signature: Signature) -> str | None:
        """The child's own name for what the caller calls `signature`."""
        for name, arity in () if self.use.scope else self.node.file.exports:
            if (self.renamed.get(name, name), arity) == signature:
                return name
        return None


@dataclass(eq=False)
class Node:
    """One use of a file. `clues` are the sources of every clue layer that it or a file below it declares."""

    number: int
    file: RuleFile
    context: Context
    clues: dict[str, Source]
    sources: dict[str, Source] = field(default_factory=dict)
    children: list[Child] = field(default_factory=list)

    def source(self, declaration: Declaration) -> Source:
        return self.sources[declaration.predicate]


@dataclass(frozen=True, eq=False)
class Unit:
    """What users call a rule: a rule file with all that it uses, or a genre's own statements."""

    node: Node
    opened: bool
    entry: int | None

    @property
    def name(self) -> str:
        return self.node.file.name


def layers_of(source: Source) -> list[str]:
    """The layers that a source is made of."""
    if isinstance(source, Complement | Sided):
        return layers_of(source.inner)
    if isinstance(source, Merged):
        return [name for part in source.parts for name in layers_of(part)]
    return [source.name] if isinstance(source, Shared) else []
