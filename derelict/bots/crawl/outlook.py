"""One squad's reading of the game at one question. Each part is worked out when it is first needed."""

from functools import cached_property

from derelict.bots.crawl import danger
from derelict.bots.crawl.charts import Charts
from derelict.bots.crawl.course import Course, party_of, set_course
from derelict.bots.crawl.mission import PATIENCE, Mission
from derelict.core.paths import descend
from derelict.core.pieces import ENEMIES
from derelict.crawl.combat.aiming import Aim
from derelict.crawl.reach import hazards
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.view import View

FARTHEST_RUSH = 20


class Outlook:
    def __init__(self, view: View, seat: int, seed: int, charts: Charts) -> None:
        self.view = view
        self.seat = seat
        self.seed = seed
        self.charts = charts
        self._courses: dict[str, Course] = {}

    @cached_property
    def aim(self) -> Aim:
        return Aim(self.view, self.seat)

    @cached_property
    def enemies(self) -> list[Model]:
        return [one for one in self.view.models.values() if one.side == ENEMIES]

    @cached_property
    def mission(self) -> Mission:
        return Mission(self.view, self.charts)

    @cached_property
    def threats(self) -> list[danger.Threat]:
        return danger.threats(self.view, self.seat, self.charts)

    @cached_property
    def hazards(self) -> set[int]:
        return hazards(self.view)

    @cached_property
    def to_marines(self) -> dict[int, int]:
        """As far as an enemy could come in a turn."""
        return self.charts.walks(frozenset([one.at for one in self.view.commanded()]), steps=FARTHEST_RUSH)

    @cached_property
    def crossings(self) -> dict[int, float]:
        """How many enemies are likely to come through each section."""
        hulk = self.view.hulk
        counts: dict[int, float] = {}
        for one in self.threats:
            path = descend(hulk.neighbours, self.to_marines, one.at) if one.at in self.to_marines else []
            if path and path[-1] in one.approach.distances:
                for section in {hulk.floor[square] for square in (one.at, *path)}:
                    counts[section] = counts.get(section, 0) + one.strength * one.chance
        return counts

    @cached_property
    def haste(self) -> float:
        """It grows once the game has gone on too long, until no danger or prize holds a marine back."""
        return 1 + max(0, self.view.round - PATIENCE) / 3 + 2 * self.mission.is_race

    def may_leave(self, model: Model) -> bool:
        mission, course = self.mission, self.course(model)
        if not mission.work or course.is_retreat:
            return course.ward is None or model in mission.wards
        if mission.has_cargo(model):
            return len(course.party) > 1 or course.errand.kind == "leave"
        # One who can be spared goes early, so that the rest need only finish the work.
        can_be_spared = len(course.party) > (2 if model.hits < model.profile.hits else 4)
        return mission.needs_one_out and can_be_spared and model.is_marine and model not in mission.wards

    def course(self, model: Model) -> Course:
        if model.id not in self._courses:
            course = set_course(self.mission, party_of(self.mission, model))
            self._courses = {one.id: course for one in (model, *course.party)} | self._courses
        return self._courses[model.id]
