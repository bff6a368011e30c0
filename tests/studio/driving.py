"""The real server as a process, and a browser page that is worked as a user works it."""

import json
import os
import shutil
import signal
import subprocess
import sys
from itertools import pairwise

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
]
# In milliseconds. It only keeps a failure from hanging.
PATIENCE = 90_000


def browser_path():
    return os.environ.get("GRIDRULES_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)


class Server:
    def __init__(self, folder, *options):
        command = [sys.executable, "-m", "gridrules", "studio", str(folder), "--no-browser", *options]
        self.folder = folder
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        try:
            self.process.communicate(timeout=60)
        finally:
            self.process.kill()


class Studio:
    """Places are `(row, col)`, with halves between cells, on a board of square cells."""

    def __init__(self, page, server):
        self.page, self.server, self.folder, self.errors = page, server, server.folder, []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def visit(self, address=""):
        self.page.evaluate("document.querySelector('main')?.classList.add('left')")
        if self.page.url.rstrip("#") == f"{self.server.address}#{address}".rstrip("#"):
            self.page.reload()
        else:
            self.page.goto(f"{self.server.address}#{address}")
        self.page.wait_for_selector("main:not(.left)")

    def open(self, puzzle, name="puzzle.json", solving=False):
        (self.folder / name).write_text(json.dumps(puzzle), encoding="utf-8")
        self.visit(f"path={name}" + ("&solve" if solving else ""))

    def reload(self):
        self.settle()
        self.page.reload()
        self.settle()

    def settle(self):
        self.page.wait_for_selector(".editor[aria-busy=false]")

    def status(self):
        """The state and the text of the verdict, or of the solver's panel, once all searches have ended."""
        panel = self.page.wait_for_selector(".editor[aria-busy=false] .status[aria-busy=false]")
        return panel.get_attribute("data-state"), panel.inner_text()

    def press(self, name):
        within = self.page.locator("dialog") if self.page.locator("dialog").count() else self.page
        within.get_by_role("button", name=name, exact=True).click()

    def fill(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(str(text))
        field.press("Enter")

    def tool(self, name):
        self.page.click(f"[data-tool='{name}']")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def _pixels(self, places):
        self.settle()
        script = "board => { const {a, e, f} = board.getScreenCTM(); return [a * 100, e, f] }"
        cell, left, top = self.page.eval_on_selector(".board", script)
        return [(left + (col - 0.5) * cell, top + (row - 0.5) * cell) for row, col in places]

    def click(self, *places, button="left"):
        for x, y in self._pixels(places):
            self.page.mouse.click(x, y, button=button)

    def drag(self, *places, button="left"):
        pixels, mouse = self._pixels(places), self.page.mouse
        mouse.move(*pixels[0])
        mouse.down(button=button)
        for _, end in pairwise(pixels):
            mouse.move(*end)
        mouse.up(button=button)

    def type(self, place, text):
        self.click(place)
        self.page.keyboard.type(text)

    def saved(self, name="puzzle.json"):
        """The puzzle's file, after Ctrl+S."""
        self.settle()
        with self.page.expect_response("**/call/save"):
            self.keys("Control+s")
        self.page.wait_for_selector(".bar h1:has-text('· saved')")
        return json.loads((self.folder / name).read_text(encoding="utf-8"))
