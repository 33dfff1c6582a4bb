"""A game's set-up while it is being chosen."""

import secrets
from collections.abc import Mapping

from derelict.core.setup import MOST_PLAYERS, Seat, Setup
from derelict.crawl.definitions.scenarios import Scenario
from derelict.session.content import Root, Tactical
from derelict.session.game import SEEDS
from derelict.tactical.definitions.missions import Mission

SEED_DIGITS = 9
NAME_LETTERS = 24
SECONDS_A_MARINE = 12
SECONDS_AN_ENEMY_TURN = 25


def _known(key: str | None, definitions: Mapping[str, object], default: str) -> str:
    return next((one for one in (key, default) if one and one in definitions), None) or next(
        iter(definitions)
    )


class Draft:
    """It starts from an earlier set-up, less whatever the content no longer has."""

    def __init__(self, definitions: Root, last: Setup | None = None, seed: int | None = None) -> None:
        self.definitions = definitions
        self.every: dict[str, Scenario | Mission] = {**definitions.scenarios, **definitions.tactical.missions}
        usual = Setup()
        earlier = last or usual
        self.scenario = _known(earlier.scenario, self.scenarios, usual.scenario)
        self.enemies = _known(earlier.enemies, self.known.enemies, usual.enemies)
        self.difficulty = _known(earlier.difficulty, self.known.difficulties, usual.difficulty)
        is_same = last is not None and last.scenario == self.scenario
        options = earlier.options if is_same else self.every[self.scenario].options
        self.options = {option for option in options if option in self.known.options}
        self.seed = seed
        """None for a new one each game."""
        self.players = max(1, min(len(earlier.seats), MOST_PLAYERS))
        remembered = [self._mended(seat) for seat in last.seats[:MOST_PLAYERS]] if last else []
        fresh = self._new_seat(_known(None, definitions.squads, Seat().squad))
        self.seats = remembered + [fresh] * (MOST_PLAYERS - len(remembered))

    @property
    def scenarios(self) -> dict[str, object]:
        """A tutorial has its own entry on the title."""
        return {key: one for key, one in self.every.items() if not one.tutorial} or dict(self.every)

    @property
    def is_mission(self) -> bool:
        return self.scenario in self.definitions.tactical.missions

    @property
    def known(self) -> Root | Tactical:
        """Where the options, enemies and difficulties of the scenario's rules are."""
        return self.definitions.tactical if self.is_mission else self.definitions

    @property
    def minutes(self) -> int:
        """About how long it will take, to the nearest five."""
        scenario = self.every[self.scenario]
        if isinstance(scenario, Mission):
            marines = len(scenario.marines(self.definitions))
        else:
            marines = sum(min(len(seat.models), self.squad_size) for seat in self.seats[: self.players])
        seconds = scenario.rounds * (marines * SECONDS_A_MARINE + SECONDS_AN_ENEMY_TURN)
        return max(5, round(seconds / 300) * 5)

    @property
    def squad_size(self) -> int:
        """The most that the rules in force let a squad bring."""
        variants = [
            self.definitions.scenarios[self.scenario],
            *(one for key, one in self.definitions.options.items() if key in self.options),
        ]
        limits = [
            limit
            for rules in variants
            for modifier in rules.modifiers.values()
            if modifier.value == "squad_size" and (limit := modifier.set or modifier.at_most)
        ]
        return min(limits, default=max(len(seat.models) for seat in self.seats))

    def setup(self) -> Setup:
        """A mission has marines of its own."""
        choices = self.choices()
        return choices._replace(seats=(Seat(ask="sighted"),) * self.players) if self.is_mission else choices

    def choices(self) -> Setup:
        """All that is worth remembering."""
        return Setup(
            seats=tuple(self.seats[: self.players])
            if self.players > 1
            else (self.seats[0]._replace(team=None),),
            scenario=self.scenario,
            options=tuple(key for key in self.known.options if key in self.options),
            enemies=self.enemies,
            difficulty=self.difficulty,
            seed=secrets.randbelow(SEEDS) if self.seed is None else self.seed,
        )

    def choose_scenario(self, key: str) -> None:
        scenarios, usual = self.every, Setup()
        if key != self.scenario:
            self.options = self.options - set(scenarios[self.scenario].options) | set(scenarios[key].options)
        self.scenario = key
        self.enemies = _known(self.enemies, self.known.enemies, usual.enemies)
        self.difficulty = _known(self.difficulty, self.known.difficulties, usual.difficulty)

    def switch_option(self, key: str, on: bool) -> None:
        self.options = self.options | {key} if on else self.options - {key}

    def choose_squad(self, seat: int, key: str) -> None:
        if key != self.seats[seat].squad:
            self.seats[seat] = self._new_seat(key)._replace(team=self.seats[seat].team)

    def choose_doctrine(self, seat: int, key: str | None) -> None:
        self.seats[seat] = self.seats[seat]._replace(doctrine=key)

    def choose_team(self, seat: int, team: int | None) -> None:
        self.seats[seat] = self.seats[seat]._replace(team=team)

    def roles(self, seat: int, place: int) -> list[str]:
        """The units that could stand in this place, if there were room for one more specialist."""
        specialists = self.definitions.squads[self.seats[seat].squad].specialists
        roles = [specialists.instead_of, *specialists.choices] if specialists and specialists.at_most else []
        unit = self.seats[seat].models[place]
        return roles if unit in roles else [unit]

    def choose_role(self, seat: int, place: int, unit: str) -> int | None:
        """A specialist too many sends the hindmost other back to the ranks. Returns that one's place."""
        squad, models = self.definitions.squads[self.seats[seat].squad], list(self.seats[seat].models)
        models[place], relieved = unit, None
        if squad.specialists and not squad.allows(models):
            relieved = max(
                n for n, one in enumerate(models) if n != place and one in squad.specialists.choices
            )
            models[relieved] = squad.specialists.instead_of
        self.seats[seat] = self.seats[seat]._replace(models=tuple(models))
        return relieved

    def name(self, seat: int, place: int) -> str:
        choices = self.seats[seat]
        stock = self.definitions.squads[choices.squad].names
        number = sum(len(other.models) for other in self.seats[:seat]) + place
        usual = stock[number % len(stock)] if stock else self.definitions.units[choices.models[place]].name
        return choices.names[place] or usual

    def rename(self, seat: int, place: int, name: str) -> None:
        names = list(self.seats[seat].names)
        names[place] = name
        self.seats[seat] = self.seats[seat]._replace(names=tuple(names))

    def swap(self, seat: int, place: int, other: int) -> None:
        """Two marines change places in the marching order, and keep their names."""
        models, names = list(self.seats[seat].models), list(self.seats[seat].names)
        models[place], models[other] = models[other], models[place]
        names[place], names[other] = self.name(seat, other), self.name(seat, place)
        self.seats[seat] = self.seats[seat]._replace(models=tuple(models), names=tuple(names))

    def _new_seat(self, key: str) -> Seat:
        squad = self.definitions.squads[key]
        # The play screen declines what the player does not want to be asked, so the rules may ask everything.
        return Seat(key, tuple(squad.models), ("",) * len(squad.models), squad.doctrine, ask="sighted")

    def _mended(self, old: Seat) -> Seat:
        seat = self._new_seat(_known(old.squad, self.definitions.squads, Seat().squad))._replace(
            team=old.team
        )
        if old.doctrine in self.definitions.doctrines:
            seat = seat._replace(doctrine=old.doctrine)
        if self.definitions.squads[seat.squad].allows(old.models):
            seat = seat._replace(models=old.models)
        return seat._replace(names=(*old.names, *seat.names)[: len(seat.models)])
