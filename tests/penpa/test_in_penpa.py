"""Exports, solved by mouse and keys in Penpa+ itself. GRIDRULES_PENPA must name the `docs` folder of its source."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import gridrules
from gridrules.formats.penpa.writer import write_url
from studio.driving import browser_path

FOLDER = os.environ.get("GRIDRULES_PENPA")
pytestmark = pytest.mark.skipif(not FOLDER, reason="needs GRIDRULES_PENPA")

# Where the centre of a cell is on the screen, by Penpa+'s own geometry. Halves give edges and corners.
PLACE = """([row, col]) => {
    const first = pu.point[(2 + pu.space[0]) * pu.nx0 + 2 + pu.space[2]];
    const box = pu.canvas.getBoundingClientRect();
    return [box.left + first.x + (col - 1) * pu.size, box.top + first.y + (row - 1) * pu.size];
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def penpa():
    """Opens a URL in a fresh context, since Penpa+ restores a solver's progress."""
    from playwright.sync_api import sync_playwright

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=FOLDER)) as server, sync_playwright() as driver:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        home = f"http://127.0.0.1:{server.server_port}/"
        browser = driver.chromium.launch(
            executable_path=browser_path(), args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )

        def opened(url):
            for context in browser.contexts:
                context.close()
            page = browser.new_context(viewport={"width": 1200, "height": 1400}).new_page()
            page.route(lambda address: not address.startswith(home), lambda route: route.abort())
            page.goto(f"{home}#{url.partition('#')[2]}")
            page.wait_for_function("typeof pu === 'object' && pu && pu.mmode === 'solve'")
            return page

        yield opened
        browser.close()
        server.shutdown()


def cells(layer):
    rows = enumerate(map(str.split, layer), 1)
    return {(r, c): token for r, row in rows for c, token in enumerate(row, 1) if token != "."}


def click(page, place):
    page.mouse.click(*page.evaluate(PLACE, place))


def write(page, place, text):
    click(page, place)
    page.keyboard.type(text)


def drag(page, start, end):
    page.mouse.move(*page.evaluate(PLACE, start))
    page.mouse.down()
    page.mouse.move(*page.evaluate(PLACE, end), steps=2)
    page.mouse.up()


def clicks(data, name):
    given = cells(data.get("given", {}).get(name, []))
    return [partial(click, place=cell) for cell in cells(data["solution"][name]) if cell not in given]


def texts(data, name):
    given, solution = cells(data.get("given", {}).get(name, [])), cells(data["solution"][name])
    return [partial(write, place=cell, text=text) for cell, text in solution.items() if cell not in given]


def lines(data, name, shift=0):
    return [
        partial(drag, start=(r + shift, c + shift), end=(r + shift + (way == "s"), c + shift + (way == "e")))
        for (r, c), exits in cells(data["solution"][name]).items()
        for way in exits
        if way in "es"
    ]


def borders(data, name):
    parts = cells(data["solution"][name])
    return [
        partial(drag, start=(r + down - 0.5, c + right - 0.5), end=(r + 0.5, c + 0.5))
        for r in range(1, data["rows"] + 1)
        for c in range(1, data["cols"] + 1)
        for down, right in ((1, 0), (0, 1))
        if r + down <= data["rows"] and c + right <= data["cols"]
        if parts.get((r, c)) != parts.get((r + down, c + right))
    ]


@pytest.mark.parametrize(
    ("genre", "layer", "entries"),
    [
        ("tapa", "black", clicks),
        ("coral", "black", clicks),
        ("killer-sudoku", "digits", texts),
        ("skyscrapers", "digits", texts),
        ("kakuro", "digits", texts),
        ("word-placement", "letters", texts),
        ("masyu", "lines", lines),
        ("slitherlink", "fence", partial(lines, shift=-0.5)),
        ("shikaku", "parts", borders),
        ("touching-pentominoes", "parts", borders),
        ("star-battle", "stars", clicks),
        ("tents", "tents", clicks),
        ("akari", "lamps", clicks),
    ],
)
def test_the_check_fires_with_the_last_entry_and_not_before(penpa, genre, layer, entries):
    puzzle = gridrules.load(f"bundled:{genre}/small")
    page = penpa(write_url(puzzle._problem)[0])
    for enter in entries(puzzle.to_json(), layer):
        assert page.evaluate("pu.sol_flag") == 0
        enter(page)
    assert page.evaluate("pu.sol_flag") == 1
