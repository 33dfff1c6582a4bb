"""A game's set-up while it is being chosen."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from derelict.core import MOST_PLAYERS, Seat, Setup
from derelict.core.setup import AUTOMATIC, PERSON, SEEDS
from derelict.script.rule_set import RuleSet
from derelict.session import recent
from derelict.session.content import Content
from derelict.session.rule_sets import Root

SEED_DIGITS = 9
LARGE_PARTY, TWO_SQUADS = 3, 10
JUST_PLAYED = 3
"""A dealt game repeats nothing of so many games before it, as far as the content allows."""
SECONDS_A_MARINE = 12
SECONDS_AN_ENEMY_TURN = 25


def minutes_for(rounds: int, marines: int) -> int:
    return max(5, round(rounds * (marines * SECONDS_A_MARINE + SECONDS_AN_ENEMY_TURN) / 300) * 5)


def id_or_default(key: str | None, table: Collection[str], default: str) -> str:
    """Give the id if the content still has it, or else the default, or else the first that there is."""
    return next(one for one in (key, default, *table) if one and one in table)


def _fresh(choices: Collection[str], played: Sequence[str]) -> str:
    """Pick at random among the choices that were not just played. `played` has the latest first."""
    stale = [key for key in played if key in choices][: min(JUST_PLAYED, len(choices) - 1)]
    return secrets.choice([key for key in choices if key not in stale])


class SeatRules(NamedTuple):
    """What a rule set makes of the seats of a set-up that is being chosen."""

    marines: Callable[[Root, Setup], int]
    """Counts the marines that would go aboard."""
    restore: Callable[[Root, Seat | None], Seat | None] = lambda definitions, seat: seat
    """Fits a remembered seat to the content, or makes a new one."""
    for_game: Callable[[Seat], Seat] = lambda seat: seat


class Draft:
    """A set-up that is being chosen. It starts from the last one, less whatever the content no longer has."""

    def __init__(
        self, content: Content, seat_rules: Mapping[str, SeatRules], last: Setup | None, seed: int | None
    ) -> None:
        self.content, self._seat_rules = content, seat_rules
        self.all_scenarios = {
            key: content.table(rules, rules.scenario_kind)[key] for key, rules in content.scenarios.items()
        }
        earlier = last or Setup()
        self.scenario = id_or_default(earlier.scenario, self.scenarios, Setup().scenario)
        self._keep_if_known(earlier.enemies, earlier.difficulty)
        self.hulk = id_or_default(earlier.hulk, content.definitions.hulks, Setup().hulk)
        is_same = last is not None and last.scenario == self.scenario
        options = earlier.options if is_same else self.all_scenarios[self.scenario].options
        self.options = {option for option in options if option in self.table("options")}
        presets = content.definitions.presets.values()
        self.has_own_devices = any(self.options.intersection(one.with_own_devices) for one in presets)
        """Several people play, and no two share a device. Until it is told, it goes by the last game."""
        self.seed = seed
        """With None, each game gets a new seed."""
        self.players = max(1, min(len(earlier.seats), MOST_PLAYERS))
        self.brood = earlier.brood
        seats = [*(last.seats if last else ()), *[None] * MOST_PLAYERS][:MOST_PLAYERS]
        for rules in seat_rules.values():
            seats = [rules.restore(content.definitions, seat) for seat in seats]
        self.seats = [seat or Seat() for seat in seats]

    @property
    def scenarios(self) -> list[str]:
        """The scenarios on offer leave out the tutorials, which have their own entry on the title."""
        return [key for key, one in self.all_scenarios.items() if not one.tutorial] or [*self.all_scenarios]

    @property
    def tutorials(self) -> list[str]:
        return [key for key, one in self.all_scenarios.items() if one.tutorial]

    def suggested(self, rules: RuleSet) -> list[str]:
        """List a rule set's scenarios in the order in which to try them, a large party's missions first."""
        own = [key for key in self.scenarios if self.content.rule_set_for(key) is rules]
        return sorted(own, key=lambda key: (not self._suits_party(key), self.all_scenarios[key].list_place))

    def _suits_party(self, scenario: str) -> bool:
        """Tell whether the players are many, and a mission brings two squads for them to share."""
        rules = self.content.rule_set_for(scenario)
        if rules.has_hulks or self.players < LARGE_PARTY:
            return False
        setup = Setup(scenario=scenario)
        return self._seat_rules[rules.name].marines(self.content.definitions, setup) >= TWO_SQUADS

    def minutes_of(self, scenario: str) -> int:
        other = copy(self)
        other.choose_scenario(scenario)
        return other.minutes

    def follow_on(self) -> None:
        """Move on from the game just played: to the next mission in order, or else to a dealt game."""
        listed = self.suggested(self.rules)
        if self.rules.has_hulks or not listed:
            self.deal()
        else:
            place = listed.index(self.scenario) + 1 if self.scenario in listed else 0
            self.choose_scenario(listed[place % len(listed)])

    @property
    def rules(self) -> RuleSet:
        return self.content.rule_set_for(self.scenario)

    @property
    def brood_seat(self) -> int | None:
        return self.players if self.brood == PERSON and self.rules.has_brood_seat else None

    def table(self, kind: str) -> Mapping[str, Any]:
        return self.content.table(self.rules, kind)

    @property
    def minutes(self) -> int:
        """The game will take about this long, to the nearest five."""
        marines = self._seat_rules[self.rules.name].marines(self.content.definitions, self.choices())
        return minutes_for(self.all_scenarios[self.scenario].rounds, marines)

    def setup(self) -> Setup:
        choices = self.choices()
        seats = tuple(map(self._seat_rules[self.rules.name].for_game, choices.seats))
        return choices._replace(seats=seats, hulk=self.hulk if self.rules.has_hulks else Setup().hulk)

    def choices(self) -> Setup:
        """Give the set-up to remember, which keeps the squads and the hulk even where they are not used."""
        seats = self.seats[: self.players] if self.players > 1 else [self.seats[0]._replace(team=None)]
        return Setup(
            seats=tuple(seats),
            scenario=self.scenario,
            options=tuple(key for key in self.table("options") if key in self.options),
            enemies=self.enemies,
            difficulty=self.difficulty,
            seed=secrets.randbelow(SEEDS) if self.seed is None else self.seed,
            hulk=self.hulk,
            brood=AUTOMATIC if self.brood_seat is None else PERSON,
        )

    def choose_scenario(self, key: str) -> None:
        scenarios = self.all_scenarios
        if key != self.scenario:
            self.options = self.options - set(scenarios[self.scenario].options) | set(scenarios[key].options)
        self.scenario = key
        self._keep_if_known(self.enemies, self.difficulty)

    @property
    def preset(self) -> str | None:
        """The preset that the choices amount to, if any. Of several, it is the last."""
        presets = reversed(self.content.definitions.presets)
        options = self.options.intersection(self.table("options"))
        now = options, self.enemies, self.hulk, self.difficulty
        return next((key for key in presets if self._choices_under(key) == now), None)

    def choose_preset(self, key: str) -> None:
        self.options, self.enemies, self.hulk, self.difficulty = self._choices_under(key)

    def follow_devices(self, has_own_devices: bool) -> None:
        """Keep to the preset as the players take up or put down devices of their own."""
        preset = self.preset if has_own_devices != self.has_own_devices else None
        self.has_own_devices = has_own_devices
        if preset and self.rules.has_hulks:
            self.choose_preset(preset)

    def choose_recommended(self) -> None:
        presets = self.content.definitions.presets
        for key in [key for key, one in presets.items() if one.recommended][-1:]:
            self.choose_preset(key)

    def deal(self) -> None:
        """Take the recommended preset, with a scenario, hulk and enemy that were not just played.

        The seats stay as they are. Someone who has played none of these scenarios gets the usual one.
        """
        definitions = self.content.definitions
        scenarios = [key for key in self.scenarios if key in definitions.scenarios] or [Setup().scenario]
        played = [one for one in recent.games() if one.scenario in scenarios]
        usual = id_or_default(None, scenarios, Setup().scenario)
        self.choose_scenario(_fresh(scenarios, [one.scenario for one in played]) if played else usual)
        self.choose_recommended()
        if played:
            self.hulk = _fresh(definitions.hulks, [one.hulk for one in played])
            self.enemies = _fresh(definitions.enemies, [one.enemies for one in played])
        self.seed = None

    def _choices_under(self, key: str) -> tuple[set[str], str, str, str]:
        one = self.content.definitions.presets[key]
        options = {*one.options, *self.all_scenarios[self.scenario].options}
        options.update(one.with_own_devices if self.has_own_devices else ())
        return options, one.enemies or self.enemies, one.hulk or self.hulk, one.difficulty or self.difficulty

    def switch_option(self, key: str, on: bool) -> None:
        self.options = self.options | {key} if on else self.options - {key}

    def _keep_if_known(self, enemies: str, difficulty: str) -> None:
        self.enemies = id_or_default(enemies, self.table("enemies"), Setup().enemies)
        self.difficulty = id_or_default(difficulty, self.table("difficulties"), Setup().difficulty)
