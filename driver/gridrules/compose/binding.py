"""Bind the arguments of a use, or the keys of an entry of `rules`, to what the used file declares."""

from dataclasses import dataclass, field
from functools import lru_cache

from gridrules.base.errors import InputError, RuleError, located, quote, suggestion
from gridrules.base.limits import MAX_NESTING
from gridrules.base.names import constant, is_name
from gridrules.board.sites import SIDES
from gridrules.compose.nodes import Complement, Local, Node, Setting, Shared, Sided, Source
from gridrules.kinds.kind import Kind
from gridrules.kinds.params import Param
from gridrules.language.library import Library
from gridrules.language.model import Declaration, RuleFile, Term, Use, variables

# Parameters and layers have separate names: Star Battle has both called `stars`.
Key = tuple[str, str]
Environment = dict[Key, Source]
Interface = dict[Key, tuple[Declaration, Kind]]


@dataclass(frozen=True)
class Request:
    """An entry of `rules` without its parameters. `layers` maps the rule's names to the instance's, as `-digits`."""

    name: str
    layer: str | None = None
    layers: tuple[tuple[str, str], ...] = ()


@dataclass
class Bindings:
    """`inherited` holds for the file and all that it uses; `inputs` for the file alone."""

    inherited: Environment
    inputs: dict[str, Source] = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)


def key_of(declaration: Declaration, name: str) -> Key:
    return "param" if declaration.role == "param" else "layer", name


def inputs_of(file: RuleFile) -> list[Declaration]:
    return [declaration for declaration in file.declarations if declaration.role == "input"]


def used_file(library: Library, file: RuleFile, use: Use) -> RuleFile:
    try:
        return library.get(use.name, file)
    except RuleError:
        raise
    except InputError as error:
        raise RuleError(f"{file.place(use.line)}: {error}") from None


class Interfaces:
    """The parameters and layers that a file, or any file below it, declares."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.known: dict[RuleFile, Interface] = {}

    def of(self, file: RuleFile, callers: tuple[RuleFile, ...] = ()) -> Interface:
        if file not in self.known:
            found: Interface = {}
            for declaration in file.declarations:
                for name, kind in zip(declaration.names, declaration.kinds, strict=True):
                    if declaration.role != "input":
                        found[key_of(declaration, name)] = declaration, kind
            for use in file.uses:
                child = used_file(self.library, file, use)
                if child in callers or len(callers) > MAX_NESTING:
                    chain = " → ".join(caller.name for caller in (*callers, file, child)[-6:])
                    cause = "use each other in a circle" if child in callers else f"nest deeper than {MAX_NESTING}"
                    raise RuleError(f"{file.place(use.line)}: the files {cause}: {chain}")
                found |= {key: value for key, value in self.of(child, (*callers, file)).items() if key not in found}
            self.known[file] = found
        return self.known[file]


@lru_cache(maxsize=32)
def interfaces(library: Library) -> Interfaces:
    return Interfaces(library)


def layer_source(reference: str, environment: Environment) -> Source:
    name = reference.removeprefix("-")
    source = environment.get(("layer", name), Shared(name))
    return source if name == reference else Complement(source)


def bind_request(request: Request, file: RuleFile, interface: Interface) -> Bindings:
    bindings = Bindings({})
    inputs = {declaration.names[0]: declaration for declaration in inputs_of(file)}
    layers = [name for (space, name), (found, _) in interface.items() if space == "layer" and found.role != "hidden"]
    pairs = list(request.layers)
    if request.layer is not None:
        main = [*inputs, *(name for name in layers if interface["layer", name][0].role == "answer")]
        if not main:
            raise InputError(f"the rule '{file.name}' has no layer to bind")
        pairs.append((main[0], request.layer))
    for name, reference in pairs:
        if not is_name(reference.removeprefix("-")):
            raise InputError(f"{quote(reference)} cannot be the name of a layer")
        if [first for first, _ in pairs].count(name) > 1:
            raise InputError(f"'{name}' is bound twice")
        if name in inputs:
            bindings.inputs[inputs[name].predicate] = layer_source(reference, {})
        elif name in layers and name != "blocks":
            bindings.inherited["layer", name] = layer_source(reference, {})
        else:
            known = {*inputs, *layers} - {"blocks"}
            raise InputError(f"the rule '{file.name}' has no layer {quote(name)} to bind" + suggestion(name, known))
    return bindings


@dataclass
class UseBinder:
    caller: Node
    use: Use
    file: RuleFile
    interface: Interface
    settings: list[Setting]

    def bind(self, environment: Environment) -> Bindings:
        bindings = Bindings(dict(environment))
        positional = []
        for term in self.use.args:
            if term.negated or len(term.args) != 1 or not self._named(term.name, term.args[0], bindings):
                positional.append(term)
        free = [declaration for declaration in inputs_of(self.file) if declaration.predicate not in bindings.inputs]
        if len(positional) > len(free):
            extra = positional[len(free)]
            known = [*self.file.declared, *(constant(name) for _, name in self.interface)]
            cause = f"'{self.file.name}' has {len(free)} input(s), and nothing to bind `{extra.text}` to"
            raise InputError(cause + suggestion(extra.name, known))
        for declaration, term in zip(free, positional, strict=False):
            bindings.inputs[declaration.predicate] = self._source(term, declaration.kind)
        return bindings

    def _named(self, name: str, value: Term, bindings: Bindings) -> bool:
        declaration = self.file.declared.get(name)
        if declaration and declaration.role == "input":
            bindings.inputs[name] = self._source(value, declaration.kind)
            return True
        if declaration:
            keys = [key_of(declaration, layer) for layer in declaration.names]
        elif any(name == export for export, _ in self.file.exports):
            if not value.name or value.args or value.negated:
                raise InputError(f"the export '{name}' can only be given another name")
            bindings.renamed[name] = value.name
            return True
        else:
            wanted = SIDES if name == "sides" else (name.replace("_", "-"),)
            spaces = ("param", "layer") if value.name else ("param",)
            keys = [(space, layer) for space in spaces for layer in wanted if (space, layer) in self.interface]
            if len({space for space, _ in keys}) > 1:
                raise InputError(f"'{name}' is both a parameter and a layer of '{self.file.name}'")
        for key in keys:
            found, kind = self.interface[key]
            if found.role == "hidden" or key == ("layer", "blocks"):
                raise InputError(f"'{key[1]}' cannot be bound")
            source = self._source(value, kind)
            bindings.inherited[key] = Sided(source, kind.side) if kind.side else source
        return bool(keys)

    def _source(self, term: Term, kind: Kind) -> Source:
        if not term.name:
            return self._constant(term, kind)
        if term.negated and list(kind.shapes) != [1]:
            raise InputError(f"`{term.text}`: only a set of cells has a complement, and {kind.name} are wanted")
        declaration = self.caller.file.declared.get(term.name)
        prefix = tuple(arg.text for arg in term.args)
        if loose := set(variables(" ".join(prefix))) - set(variables(self.use.scope)):
            raise InputError(f"the variable {min(loose)} in `{term.text}` is not in the use's braces")
        whole = declaration is not None and not prefix
        source = self.caller.sources[term.name] if whole else Local(self.caller, term.name, prefix, kind, self.use.line)
        return Complement(source) if term.negated else source

    def _constant(self, term: Term, kind: Kind) -> Setting:
        if not isinstance(kind, Param) or term.value is None:
            raise InputError(f"`{term.text}` is not the name of a predicate")
        with located(f"`{term.text}`"):
            kind.read(term.value)
        name = f"_value{len(self.settings)}"
        self.settings.append(Setting(name, name, [kind], term.value, False, self.file.name, fixed=True))
        return self.settings[-1]
