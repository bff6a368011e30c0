"""The part of a URL before its body: the type, its flags and the size."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from gridrules.base.errors import InputError, quote
from gridrules.base.limits import MAX_SIDE
from gridrules.formats.puzzlink.reader import Reader

_EXAMPLE = "https://puzz.link/p?TYPE/COLS/ROWS/BODY"
# The host is not looked at: puzz.link, pzv.jp, pzplus and their copies share the format.
_HEAD = re.compile(
    r"""[^?]*\? (?:\w+=\w+&)*
    (?P<name>[^/]*) /?
    (?P<variant>v:[^/]*/?)?
    (?:(?P<flags>[A-Za-z]+)/)?""",
    re.VERBOSE | re.ASCII,
)
_SIZE = re.compile(r"([0-9]+)/([0-9]+)(?:/|\Z)")


@dataclass(frozen=True)
class Address:
    url: str
    name: str
    flags: str
    size_at: int

    @classmethod
    def parse(cls, text: str) -> "Address":
        # Mail programs wrap long lines, and some sites escape the whole query.
        url = text.strip().replace("\r", "").replace("\n", "")
        query = url.partition("?")[2]
        if "/" not in query and "%2f" in query.lower():
            url = unquote(url)
        head = _HEAD.match(url)
        if not head or not head["name"]:
            raise InputError(f"{quote(url)} is no puzzle URL of the form {_EXAMPLE}")
        if head["name"].startswith("v:") or head["variant"]:
            raise InputError("the URL is marked as a variant ('v:'), whose added rules it does not state")
        if head["name"].startswith(("problem=", "pzpr=")):
            raise InputError(f"the URL holds an applet's data; export it from puzz.link as {_EXAMPLE}")
        return cls(url, re.sub(r"_(edit|play)\Z", "", head["name"]), head["flags"] or "", head.end())

    def body(self) -> tuple[int, int, Reader]:
        """The rows, the columns, and a reader for what follows them."""
        size = _SIZE.match(self.url, self.size_at)
        if not size:
            rest = self.url[self.size_at :]
            if re.fullmatch(r"[0-9]*/?", rest):
                raise InputError("the URL is cut off: it ends before the board's size is complete")
            raise InputError(f"expected the board's size as COLS/ROWS, not {quote(rest)}")
        cols = side_length("cols", size[1])
        return side_length("rows", size[2]), cols, Reader(self.url, size.end())

    def saved_game(self) -> str | None:
        """The file that the URL holds, if it holds one."""
        if not self.name.startswith("pzprv"):
            return None
        return unquote(self.url[self.url.index(self.name, self.url.index("?")) :])


def side_length(name: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not 0 < int(text) <= MAX_SIDE:
        raise InputError(f"{name} must be 1 to {MAX_SIDE}, not {quote(text)}")
    return int(text)


def url_of(name: str, flags: str, rows: int, cols: int, body: str) -> str:
    url = "https://puzz.link/p?" + "/".join([name, *filter(None, [flags]), str(cols), str(rows), body])
    # Chat programs drop punctuation from the end of a link, so puzz.link guards it with a slash.
    return url if url[-1].isalnum() or url[-1] == "/" else url + "/"
