import os
import shutil

import pytest

from studio.driving import FLAGS, Server, Studio, browser_path


@pytest.fixture(scope="session")
def _running_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("studio")) as server:
        yield server


@pytest.fixture
def server(_running_server):
    """Its folder is empty."""
    for path in _running_server.folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    return _running_server


# Playwright keeps an event loop running, which other tests must not meet.
@pytest.fixture(scope="module")
def browser():
    if not (path := browser_path()):
        assert not os.environ.get("GRIDRULES_REQUIRE_BROWSER"), "there is no Chromium on PATH"
        pytest.skip("there is no Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def studio(browser, server):
    page = browser.new_page(viewport={"width": 1280, "height": 900}, reduced_motion="reduce")
    studio = Studio(page, server)
    yield studio
    page.close()
    assert not studio.errors
