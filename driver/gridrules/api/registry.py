"""The one table of commands. It names modules and imports none, so a command pays only for its own."""

from typing import NamedTuple


class Listing(NamedTuple):
    """`cli` is the module in cli/ that has `configure_NAME(parser)` and `run_NAME(arguments)`.

    `batch` is `module.CONSTANT`, the Command in api/ that `gridrules.batch` runs under the constant's name.
    """

    cli: str
    summary: str
    batch: str | None = None


COMMANDS = {
    "solve": Listing("solving", "solve puzzles and prove them unique", batch="solving.SOLVE"),
    "count": Listing("solving", "count solutions", batch="solving.COUNT"),
    "common": Listing("solving", "find the elements that all solutions share", batch="solving.COMMON"),
    "check": Listing("solving", "judge each instance's solution, rule by rule", batch="solving.CHECK"),
    "test": Listing("testing", "run instances against their solution and expect", batch="verifying.VERIFY"),
    "key": Listing("converting", "print a puzzle's answer key"),
    "convert": Listing("converting", "convert between JSON and puzz.link URLs"),
    "draw": Listing("drawing", "draw a puzzle or its solution as SVG or PNG"),
    "booklet": Listing("drawing", "make one printable HTML page of puzzles"),
    "round": Listing("rounds", "make the three booklets of a contest round"),
    "new": Listing("authoring", "start a genre of your own"),
    "lint": Listing("authoring", "find mistakes and costly lines in rule files"),
    "studio": Listing("studio", "set, solve and invent puzzles in a browser"),
    "explain": Listing("explaining", "tell why a puzzle has no, one or several solutions", batch="explaining.EXPLAIN"),
    "steps": Listing("stepping", "show a solving path, the next hint or the first mistake", batch="stepping.STEPS"),
    "rate": Listing("stepping", "rate how hard puzzles are", batch="stepping.RATE"),
    "generate": Listing("generating", "generate unique puzzles"),
    "compare": Listing("researching", "tell whether one rule set implies another"),
    "infer": Listing("researching", "find the subsets of rules that make a puzzle unique", batch="research.INFER"),
    "fewest": Listing("minimising", "find the fewest clues that make a template unique", batch="fewest.FEWEST"),
    "sweep": Listing("sweeping", "run a study over rules, parameters, sizes and seeds"),
    "bench": Listing("benchmarking", "time each stage, beside other solvers' results"),
    "export": Listing("exporting", "print a puzzle as one program for stock clingo"),
    "genres": Listing("listing", "list the genres, search them, or show one"),
    "rules": Listing("listing", "list the rules and helpers, search them, or show one"),
    "schema": Listing("exporting", "print the JSON Schema of instances, for editors"),
}
