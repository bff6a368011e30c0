"""What the server lets in, and what it reads and writes."""

import http.client
import json
from urllib.parse import urlsplit

import pytest

from cli.harness import ENDLESS, RULES, run
from gridrules.studio.guard import MAX_REQUEST_BYTES
from studio.driving import Server

PUZZLE = {"genre": "minesweeper", "rows": 1, "cols": 2}


def ask(server, path, body=None, headers=None, token=None):
    """The status and the text of the answer."""
    address = urlsplit(server.address)
    connection = http.client.HTTPConnection(address.hostname, address.port, timeout=120)
    try:
        content = body if body is None or isinstance(body, str) else json.dumps(body)
        connection.request("GET" if body is None else "POST", (token or address.path) + path, content, headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def save(server, path, stamps=None, files=None):
    body = {"work": {"puzzle": PUZZLE, "files": files or {}}, "path": path, "stamps": stamps or {}}
    status, text = ask(server, "call/save", body)
    return status, json.loads(text)


def test_only_its_own_page_gets_in(server):
    assert server.address.startswith("http://127.0.0.1:")
    assert ask(server, "")[0] == ask(server, "call/holdings", {})[0] == 200
    assert ask(server, "", token="/")[0] == ask(server, "call/holdings", {}, token="/guess/")[0] == 403
    assert ask(server, "call/holdings", {}, {"Host": "elsewhere.example"})[0] == 403
    assert ask(server, "call/holdings", {}, {"Origin": "http://elsewhere.example"})[0] == 403


def test_a_request_has_a_size_limit(server):
    status, text = ask(server, "call/open", "", {"Content-Length": str(MAX_REQUEST_BYTES + 1)})
    assert (status, "limited to 16 MB" in text) == (413, True)


def test_it_stays_inside_its_folder(server, tmp_path):
    (tmp_path / "outside.json").write_text(original := json.dumps(PUZZLE))
    (server.folder / "link").symlink_to(tmp_path)
    for name in (f"../{tmp_path.name}/outside.json", str(tmp_path / "outside.json"), "link/outside.json"):
        assert ask(server, "call/open", {"path": name})[0] == 422
        assert save(server, name.replace("outside", "new"))[0] == 422
        assert save(server, "own.json", files={name.replace(".json", ".lp"): ""})[0] == 422
    assert json.loads(ask(server, "call/holdings", {})[1])["files"] == []
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("outside.json", original)]


def test_one_changed_file_stops_the_whole_save(server):
    stamps = save(server, "own.json", files={"own.lp": "% mine"})[1]["stamps"]
    (server.folder / "own.lp").write_text("% theirs")
    status, refusal = save(server, "other.json", stamps, {"own.lp": "% mine again"})
    assert (status, list(refusal["stamps"])) == (409, ["own.lp"])
    assert ((server.folder / "own.lp").read_text(), (server.folder / "other.json").exists()) == ("% theirs", False)
    assert save(server, "other.json", refusal["stamps"], {"own.lp": "% mine again"})[0] == 200


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("show", "{", "request"),
        ("show", {}, "work"),
        ("show", {"work": {"puzzle": PUZZLE}, "change": {"change": "edit", "layer": "q", "act": "press"}}, "'q'"),
        ("open", {"text": "no puzzle"}, "pasted text"),
        ("open", {"genre": "masiu"}, "masyu"),
        ("draft", {"id": "../own"}, "names no draft"),
    ],
)
def test_a_bad_request_is_told_why(server, name, body, cause):
    status, text = ask(server, f"call/{name}", body)
    assert (status, cause in json.loads(text)["error"]) == (422, True)


def test_a_port_in_use_is_an_error(server):
    ran = run("studio", server.folder, "--port", urlsplit(server.address).port, "--no-browser")
    assert (ran.status, "choose another with --port" in ran.err) == (2, True)


@pytest.mark.long
def test_a_limit_is_no_verdict(tmp_path):
    with Server(tmp_path, "--timeout", "0.5") as server:
        _, text = ask(
            server, "search/verdict", {"work": {"puzzle": ENDLESS, "files": {"endless.lp": RULES["endless"]}}}
        )
    assert set(json.loads(text)) == {"limit", "done"}
    assert server.process.returncode == 130
