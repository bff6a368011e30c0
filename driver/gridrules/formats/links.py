"""Find URLs in a line of text, as mail, chat and Markdown write them."""

import re

URL_START = re.compile(
    r"https?://|(?:www\.)?(?:f-puzzles\.com|puzz\.link|pzv\.jp|(?:pzplus|pzprxs)\.[\w.]{1,40})/", re.IGNORECASE
)
# A second URL may follow without a space. After `=` it is the value of a parameter, as in a redirection.
_URL = re.compile(
    rf"""(?:{URL_START.pattern}) [^\s?<>"]*+
    (?: \? (?: (?!(?<!=)https?://) [^\s<>"] )*+ )?""",
    re.IGNORECASE | re.VERBOSE,
)
_MARKDOWN_LABEL = re.compile(r"\[[^\[\]]*+\](?=\()")
_PUNCTUATION = ".,;:!?)]}'`*_|~…’”»。、）」"
# Enough for a link in brackets and bold type at the end of a sentence.
_MOST_PUNCTUATION = 6


def urls_in(line: str) -> list[str]:
    """Where some have a query, as a puzzle's has, the others only say where those came from."""
    found = _URL.findall(_MARKDOWN_LABEL.sub(" ", line))
    return [url for url in found if "?" in url] or found


def readings(url: str) -> list[str]:
    """The URL, then with ever less of the punctuation at its end, which may be data or the sentence's."""
    found = [url]
    while found[-1][-1] in _PUNCTUATION and len(found) <= _MOST_PUNCTUATION:
        found.append(found[-1][:-1])
    return found
