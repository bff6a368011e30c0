"""The time from an edit to its verdict, as the page's own clock tells it. Run `python -m studio.benchmark` in tests/.

Each clue of a 10×10 puzzle is erased by a right-click and brought back by undo.
"""

import json
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from studio.driving import FLAGS, Server, Studio, browser_path

INSTANCES = Path(__file__).parents[2] / "instances"
STOPWATCH = """() => {
  const panel = document.querySelector(".verdict");
  window.laps = [];
  for (const name of ["pointerup", "keydown"]) {
    addEventListener(name, (event) => event.key !== "Control" && laps.push({ start: event.timeStamp }), true);
  }
  new MutationObserver(() => {
    const lap = laps.at(-1);
    if (panel.dataset.state !== "checking") lap.verdict ??= performance.now() - lap.start;
    if (panel.ariaBusy === "false") lap.details ??= performance.now() - lap.start;
  }).observe(panel, { attributes: true });
}"""


def laps_of(studio, genre):
    puzzle = json.loads((INSTANCES / genre / "competition.json").read_text(encoding="utf-8"))
    (grid,) = puzzle["clues"].values()
    assert (puzzle["rows"], puzzle["cols"]) == (10, 10)
    studio.open(puzzle, f"{genre}.json")
    studio.reload()
    studio.status()
    studio.page.evaluate(STOPWATCH)
    for row, line in enumerate(grid, 1):
        for col in (col for col, token in enumerate(line.split(), 1) if token != "."):
            studio.click((row, col), button="right")
            studio.status()
            studio.keys("Control+z")
            assert studio.status()[0] == "unique"
    return studio.page.evaluate("laps")


def main():
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        studio = Studio(playwright.chromium.launch(executable_path=browser_path(), args=FLAGS).new_page(), server)
        for genre in ("masyu", "tapa"):
            laps = laps_of(studio, genre)
            verdict, details = (median(lap[key] for lap in laps) for key in ("verdict", "details"))
            print(f"{genre}: {len(laps)} edits, median {verdict:.0f} ms to the verdict, {details:.0f} to all details")


if __name__ == "__main__":
    main()
