"""A URL's body to a board and back."""

from gridrules.formats.puzzlink import url_codecs, url_extras
from gridrules.formats.puzzlink.board import Board
from gridrules.formats.puzzlink.reader import Reader
from gridrules.formats.puzzlink.steps import steps

_KINDS: dict[str, type[url_codecs.Codec]] = {
    "runs": url_codecs.Runs,
    "packed": url_codecs.Packed,
    "with-rim": url_codecs.WithRim,
    "distances": url_codecs.Distances,
    "two-numbers": url_codecs.TwoNumbers,
    "two-sites": url_codecs.TwoSites,
    "slash": url_extras.Slash,
    "gate-numbers": url_extras.GateNumbers,
    "word": url_extras.Word,
    "count": url_extras.Count,
    "coordinates": url_extras.Coordinates,
    "index": url_extras.Index,
    "clusters": url_extras.Clusters,
    "digit-lists": url_extras.DigitLists,
    "either": url_extras.Either,
    "labels": url_extras.Labels,
    "bank": url_extras.Bank,
    "figures": url_extras.Figures,
}


def read_body(names: str, reader: Reader, board: Board) -> None:
    for step in steps(url_extras.CODECS, names):
        codec = _KINDS[step.kind](step, board)
        reader.section = step.options.get("section", "the clues")
        # A URL that lists only its bank has nothing before the bank's slash.
        skipped = "bank" in names and step.kind != "bank" and reader.sees("/")
        if not skipped and (not step.optional or reader.sees(codec.starts())):
            codec.read(reader)


def write_body(names: str, board: Board) -> str:
    listed = list(steps(url_extras.CODECS, names))
    text = ""
    for index, step in enumerate(listed):
        # An optional step is written all the same if a later one, which could be taken for it, is.
        if not step.optional or any(later.optional and not later.is_blank(board) for later in listed[index:]):
            text += _KINDS[step.kind](step, board).write()
    return text
