"""Clues beside the board. Each layer has a band of its own, further out than the layers before it."""

from gridrules.base.names import spoken
from gridrules.board.board import SIDES
from gridrules.render.pictures.canvas import CELL, MUTED, RULE, Canvas, Point, path_through, text_width
from gridrules.render.pictures.geometry import Geometry, moved
from gridrules.render.pictures.icons import icon
from gridrules.render.show.scene import Layer, Scene, outside_parts

_OUTWARD = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}
_INWARD_WAY = {"top": "s", "bottom": "n", "left": "e", "right": "w"}
_SIZE = 56


def draw_outside(canvas: Canvas, scene: Scene) -> None:
    for side in SIDES:
        layers = [layer for layer in scene.of_kind("outside", "sequences") if layer.side == side]
        depth = 14.0
        for layer in layers:
            start, depth = depth, _band(canvas, scene, layer, depth)
            if len(layers) > 1:
                _name_band(canvas, scene, layer, start, layer is not layers[0])
                depth += 16


def _beyond(scene: Scene, slot: int, side: str, distance: float) -> Point:
    """The point at a distance from the frame, in line with a clue's row or column."""
    right, down = _OUTWARD[side]
    return moved(Geometry(scene.board).centre(slot), right * (distance - CELL / 2), down * (distance - CELL / 2))


def _band(canvas: Canvas, scene: Scene, layer: Layer, start: float) -> float:
    """Returns how far from the frame the band ends."""
    side, laser = layer.side, layer.style.glyph == "laser"
    clues = {slot: outside_parts(token) for slot, token in layer.entries.items()}
    widest = max(text_width(part, _SIZE) for parts in clues.values() for part in parts)
    step = 68 if side in ("top", "bottom") else max(68, min(widest, 90) + 20)
    start += 26 * laser
    for slot, parts in clues.items():
        if laser:
            icon(canvas, "head", _beyond(scene, slot, side, start - 16), 0.8, way=_INWARD_WAY[side])
        for index, part in enumerate(reversed(parts) if side in ("top", "left") else parts):
            canvas.text(_beyond(scene, slot, side, start + step * (index + 0.5)), part, _SIZE, bold=True, room=90)
    return start + step * max(map(len, clues.values()))


def _name_band(canvas: Canvas, scene: Scene, layer: Layer, start: float, ruled_off: bool) -> None:
    slots, across = scene.board.outside(layer.side), layer.side in ("top", "bottom")
    along = (CELL / 2, 0) if across else (0, CELL / 2)
    first = moved(_beyond(scene, slots[0], layer.side, start - 8), -along[0], -along[1])
    last = moved(_beyond(scene, slots[-1], layer.side, start - 8), *along)
    if ruled_off:
        canvas.stroke([path_through([first, last])], RULE, 2)
    name = spoken(layer.name.partition("-")[2])
    at = moved(_beyond(scene, slots[-1], layer.side, start + 34), along[0] * 1.3, along[1] * 1.5)
    canvas.text(at, name, 28, MUTED, anchor="start" if across else "middle")
