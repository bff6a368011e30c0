"""What the searches for a difficulty and for a Shooting Gallery ask of the generator's stages."""

from collections.abc import Collection
from random import Random
from typing import Protocol

from gridrules.analysis.generate.draft import Draft
from gridrules.analysis.generate.pattern import Pattern
from gridrules.base.budget import Budget
from gridrules.base.json_text import Json
from gridrules.board.sites import Site
from gridrules.model.clues import Clue
from gridrules.model.problem import Problem


class Setter(Protocol):
    random: Random
    pattern: Pattern
    budget: Budget
    chosen: Json

    def tell(self, text: str) -> None: ...
    def unique_draft(self) -> Draft | None: ...
    def loose_draft(self) -> Draft | None: ...
    def redrawn(self, draft: Draft, site: Site | None) -> Draft | None: ...
    def loosely_redrawn(self, draft: Draft, site: Site | None) -> Draft | None: ...
    def with_one_given(self, draft: Draft, sites: Collection[Site]) -> Draft | None: ...
    def removable(self, problem: Problem) -> list[Clue]: ...
    def thinned(self, draft: Draft, least: int = 0, last: Collection[Clue] = ()) -> tuple[Problem, bool]: ...
