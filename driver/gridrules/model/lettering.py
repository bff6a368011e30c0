"""The letters that an answer key gives to clues, and that a picture therefore prints on them."""

from gridrules.base.names import alphabetic
from gridrules.board.sites import Site
from gridrules.model.problem import Problem


def lettered_points(problem: Problem, layer: str) -> dict[Site, str]:
    """The letters of a layer's points, from A to Z over and over; none unless the key is `owners` of that layer."""
    key = next((root.file.header.key for root in problem.composition.roots if root.file.header.key), None)
    if key is None or (key.kind, *key.layers[1:]) != ("owners", layer):
        return {}
    points = sorted(slot for slot in problem.clues.get(layer, {}) if isinstance(slot, Site))
    return {point: alphabetic(index % 26) for index, point in enumerate(points)}
