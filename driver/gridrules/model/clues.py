"""A puzzle's clues and given entries as one set, from which some are taken away or to which some are added."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from gridrules.base.json_text import Json
from gridrules.kinds.data import EMPTY, Entries, Slot, Token
from gridrules.model.problem import Layers, Problem


class Clue(NamedTuple):
    layer: str
    slot: Slot
    given: bool = False


def clues_of(problem: Problem) -> list[Clue]:
    parts = ((problem.clues, False), (problem.given, True))
    return [Clue(name, slot, given) for layers, given in parts for name in layers for slot in layers[name]]


def removable_clues(problem: Problem) -> list[Clue]:
    """All but those that make the board which the others stand on, and decorations."""
    kinds = ((clue, problem.kind(clue.layer)) for clue in clues_of(problem))
    return [clue for clue, kind in kinds if not (kind.is_layout or kind.is_decoration)]


def layer_of(problem: Problem, clue: Clue) -> Entries:
    return (problem.given if clue.given else problem.clues).get(clue.layer, {})


def token_of(problem: Problem, clue: Clue) -> Token:
    return layer_of(problem, clue)[clue.slot]


def clue_json(problem: Problem, clue: Clue) -> Json:
    """How results name a clue."""
    return {"layer": clue.layer} | problem.kind(clue.layer).locate(clue.slot, layer_of(problem, clue), problem.board)


def clue_words(problem: Problem, clue: Clue) -> str:
    words = problem.kind(clue.layer).entry_words(clue.slot, token_of(problem, clue), problem.board)
    return f"given {clue.layer} {words}" if clue.given else f"{clue.layer} {words}"


def bundles(problem: Problem, clues: Iterable[Clue]) -> list[list[Clue]]:
    """The clues, with those together that make no sense apart."""
    groups: dict[object, list[Clue]] = {}
    for clue in clues:
        bundle = problem.kind(clue.layer).bundle(clue.slot, token_of(problem, clue))
        groups.setdefault((clue.layer, clue.given, bundle), []).append(clue)
    return list(groups.values())


def added_clues(problem: Problem, richer: Problem) -> list[Clue]:
    old = set(clues_of(problem))
    return [clue for clue in clues_of(richer) if clue not in old]


def with_clues(problem: Problem, clues: Layers) -> Problem:
    """The problem with other clues, and with the board that follows from them."""
    clues = {name: entries for name, entries in clues.items() if entries}
    board = type(problem.board)(problem.board.rows, problem.board.cols)
    for name, entries in clues.items():
        board = problem.kind(name).shaped_board(board, entries)
    return replace(problem, clues=clues, board=board)


def with_given(problem: Problem, solution: Layers, slots: Iterable[Clue]) -> Problem:
    given = {name: dict(entries) for name, entries in problem.given.items()}
    for name, slot, _ in slots:
        given.setdefault(name, {})[slot] = solution[name].get(slot, EMPTY)
    return replace(problem, given=given)


def without(problem: Problem, dropped: Collection[Clue]) -> Problem:
    def rest(layers: Layers, given: bool) -> Layers:
        kept = {
            name: {slot: token for slot, token in entries.items() if Clue(name, slot, given) not in dropped}
            for name, entries in layers.items()
        }
        return {name: entries for name, entries in kept.items() if entries}

    return replace(with_clues(problem, rest(problem.clues, False)), given=rest(problem.given, True))
