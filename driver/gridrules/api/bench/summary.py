"""Sum up the measurements of a set of puzzles, and compare them with another solver's."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import geometric_mean, median

from gridrules.api.bench.measuring import STAGES, VERDICTS, Measurement
from gridrules.api.bench.rivals import RivalResult
from gridrules.base.records import OPTIONAL

LARGE_CELLS = 500
# Result lines round their times, and a geometric mean has no room for 0.
_SHORTEST = 1e-4


@dataclass(frozen=True)
class Comparison:
    """On the puzzles that both solvers ran. `ratio` is their time over ours, so above 1 we are faster."""

    puzzles: int
    finished: int
    their_finished: int
    seconds: float
    their_seconds: float
    ratio: float
    # How many of their verdicts assume more than the rules say.
    their_unproved: int


@dataclass(frozen=True)
class Summary:
    """`seconds` is a geometric mean. `stages`, `atoms` and `rules` are medians, and `peak_mb` is the highest."""

    set: str
    puzzles: int
    finished: int
    wrong: int
    seconds: float | None
    slowest: float | None
    stages: dict[str, float | None]
    atoms: float | None
    rules: float | None
    peak_mb: float | None
    against: Comparison | None = field(default=None, metadata=OPTIONAL)


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(median(known), 6) if known else None


@dataclass(frozen=True)
class Scoring:
    """A time-out counts as the limit, and so does a result of theirs that took longer than it."""

    limit: float
    cpu: bool
    rival: Mapping[str | int, RivalResult]

    def ours(self, result: Measurement) -> float:
        if result.status not in VERDICTS:
            return self.limit
        return max(_SHORTEST, (result.cpu_seconds or 0) if self.cpu else result.seconds)

    def theirs(self, result: RivalResult) -> float:
        return self.limit if result.seconds is None else max(_SHORTEST, min(result.seconds, self.limit))

    def compare(self, results: Sequence[Measurement]) -> Comparison | None:
        both = [result for result in results if result.id in self.rival]
        if not both:
            return None
        rivals = [self.rival[result.id] for result in both]
        ours, theirs = geometric_mean(map(self.ours, both)), geometric_mean(map(self.theirs, rivals))
        return Comparison(
            len(both),
            sum(result.status in VERDICTS for result in both),
            sum(rival.finished and (rival.seconds or 0) <= self.limit for rival in rivals),
            round(ours, 6),
            round(theirs, 6),
            round(theirs / ours, 4),
            sum(not rival.proves for rival in rivals),
        )

    def summary(self, name: str, results: Sequence[Measurement]) -> Summary:
        times = [self.ours(result) for result in results]
        return Summary(
            name,
            len(results),
            sum(result.status in VERDICTS for result in results),
            sum(result.matches is False for result in results),
            round(geometric_mean(times), 6) if times else None,
            max(times, default=None),
            {stage: _median(getattr(result, f"{stage}_seconds") for result in results) for stage in STAGES},
            _median(result.atoms for result in results),
            _median(result.rules for result in results),
            max((result.peak_mb for result in results if result.peak_mb), default=None),
            self.compare(results),
        )

    def summaries(self, sets: Mapping[str, Sequence[Measurement]]) -> list[Summary]:
        """One for each set, one for all, and one for the large boards if there are any."""
        every = [result for results in sets.values() for result in results]
        large = [result for result in every if (result.cells or 0) >= LARGE_CELLS]
        totals = [("all", every)]
        if large:
            totals.append((f"{LARGE_CELLS}+ cells", large))
        return [self.summary(name, results) for name, results in [*sets.items(), *totals]]
