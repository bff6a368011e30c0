"""Which shading genres imply one another, whatever the clues? Prints the findings, and draws them as a diagram.

Run it as: python docs/studies/shading_implications.py diagram.svg
"""

import sys
from collections import Counter
from functools import cache
from itertools import permutations

import networkx as nx
from matplotlib.figure import Figure

import gridrules

SIDES = (3, 4)
SECONDS = 300
# Every shading implies Ghost Train, which has no rule of its own. Tawamurenga is played on bricks.
LEFT_OUT = ("ghost-train", "tawamurenga")


@cache
def bundled(genre: str) -> tuple[dict, dict]:
    """The genre's small puzzle and its solution, as JSON."""
    puzzle = gridrules.load(f"bundled:{genre}/small")
    return puzzle.to_json(), gridrules.solve(puzzle).to_json()["solutions"][0]


def empty(genre: str, side: int) -> gridrules.Puzzle:
    return gridrules.Puzzle({"genre": genre, "rows": side, "cols": side})


def can_be_compared(first: gridrules.Entry, second: gridrules.Entry) -> bool:
    """Whether the first genre has every clue layer of the second. Ranges of numbers and drawn walls may differ."""
    kinds = {name: kind.split()[0] for name, kind in first.clues.items()}
    return all(kinds.get(name) == kind.split()[0] for name, kind in second.clues.items() if name != "walls")


def refuted_by_bundled_puzzle(first: str, second: gridrules.Entry) -> bool:
    """A quick way to rule out most pairs: the first genre's bundled solution breaks a rule of the second."""
    data, solution = bundled(first)
    clues = {name: layer for name, layer in data.get("clues", {}).items() if name in second.clues}
    try:
        puzzle = gridrules.Puzzle({"genre": second.name, "rows": data["rows"], "cols": data["cols"], "clues": clues})
        return not gridrules.check(puzzle, solution).valid
    except gridrules.InputError:
        return False


def finding(first: str, second: gridrules.Entry) -> str:
    if refuted_by_bundled_puzzle(first, second):
        return "refuted by the bundled puzzle"
    for side in SIDES:
        try:
            result = gridrules.compare(empty(first, side), empty(second.name, side), all_clues=True, timeout=SECONDS)
        except gridrules.InputError:
            # Stostone has no board with three rows.
            if side == SIDES[-1]:
                raise
            continue
        if result.only_a is not None:
            return f"refuted on {side}×{side}"
        if not result.to_json()["boards"][0]["a_implies_b"]:
            return f"undecided on {side}×{side}"
    return "implies"


def draw(implications: nx.DiGraph, path: str) -> None:
    """One column for each step of implication, without the arrows that follow from others."""
    groups = nx.condensation(implications)
    diagram = nx.transitive_reduction(groups)
    steps = {node: step for step, nodes in enumerate(nx.topological_generations(diagram.reverse())) for node in nodes}
    places, top = {}, 0
    for part in sorted(nx.weakly_connected_components(diagram), key=len, reverse=True):
        heights = Counter()
        for node in sorted(part):
            places[node] = (-steps[node], -top - heights[steps[node]])
            heights[steps[node]] += 1
        top += max(heights.values())
    figure = Figure(figsize=(2.8 * (max(steps.values()) + 1), 0.45 * top), layout="constrained")
    axes = figure.subplots()
    axes.set(xlim=(-max(steps.values()) - 0.5, 0.5), ylim=(0.5 - top, 0.5))
    axes.set_axis_off()
    boxes = {}
    for node, place in places.items():
        title = " = ".join(sorted(groups.nodes[node]["members"]))
        boxes[node] = axes.text(*place, title, ha="center", va="center", bbox={"boxstyle": "round", "fc": "white"})
    for tail, head in diagram.edges:
        ends = {"xy": (0, 0.5), "xycoords": boxes[head], "xytext": (1, 0.5), "textcoords": boxes[tail]}
        axes.annotate("", **ends, arrowprops={"arrowstyle": "->", "shrinkA": 4, "shrinkB": 4})
    figure.savefig(path, metadata={"Date": None})


def main(path: str) -> None:
    genres = [
        genre
        for genre in gridrules.genres()
        if genre.family == "shading" and genre.answer == {"black": "marks"} and genre.name not in LEFT_OUT
    ]
    implications, tally = nx.DiGraph(), Counter()
    for first, second in permutations(genres, 2):
        if can_be_compared(first, second):
            tally[found := finding(first.name, second)] += 1
            if not found.startswith("refuted by"):
                print(f"{first.name}, {second.name}: {found}", flush=True)
            if found == "implies":
                implications.add_edge(first.title, second.title)
    print(f"{len(genres)} genres:", dict(tally))
    draw(implications, path)


if __name__ == "__main__":
    main(sys.argv[1])
