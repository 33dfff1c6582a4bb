"""What mods change: the same seeds, played without them and with them."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any

from derelict.bots.expedition_runs import ExpeditionSetup
from derelict.bots.simulator import GameResult, Summary
from derelict.catalog import fold
from derelict.core import Seat, Setup
from derelict.core.setup import GameChoices
from derelict.script.rule_set import RuleSet
from derelict.session.content import Content, load_content
from derelict.session.expedition import USUAL_PLAN
from derelict.session.game import Game
from derelict.session.rule_sets import Root

Interval = tuple[float, float]

MEASURES: dict[str, Callable[[GameResult], int]] = {
    "wins": lambda game: game.outcome == "victory",
    "honor": lambda game: game.honor,
    "losses": lambda game: game.losses,
    "rounds": lambda game: game.rounds,
}
LABELS = {"wins": "Wins", "honor": "Honor", "losses": "Marines lost", "rounds": "Rounds"}
CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
# Student's t by degrees of freedom, as far as its series is too rough.
_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365, 8: 2.306, 9: 2.262}


class GamePair:
    """One set-up with some mods, and the nearest to it without them."""

    def __init__(self, content: Content, choices: GameChoices) -> None:
        plain, rules = load_content(), content.rule_set_for(choices.scenario)
        self.mods = content.mods
        self.modded = Game.new(content, **choices._asdict()).setup
        self.plain = Game.new(plain, **_within(choices, plain, rules)._asdict()).setup
        before, after = plain.in_force(rules, self.plain).value, content.in_force(rules, self.modded).value
        self._encounters = modded_encounters(before, after) if rules.beside_encounter else []

    def report(self, without: Sequence[GameResult], with_mods: Sequence[GameResult]) -> dict[str, Any]:
        report = compare(without, with_mods, self._encounters)
        report["without"]["setup"], report["with"]["setup"] = _choices(self.plain), _choices(self.modded)
        return report


class ExpeditionPair:
    """One expedition with some mods, and the nearest to it without them."""

    def __init__(self, content: Content, setup: ExpeditionSetup) -> None:
        plain = load_content().definitions
        self.modded = setup
        self.plain = setup._replace(
            plan=setup.plan if fold(setup.plan) in plain.expeditions else USUAL_PLAN,
            seats=tuple(seat if fold(seat.squad) in plain.squads else Seat() for seat in setup.seats),
            depth=max((depth.level for depth in plain.depths_to(setup.depth).values()), default=0),
        )
        self._encounters = modded_encounters(plain, content.definitions)

    def report(self, without: Sequence[GameResult], with_mods: Sequence[GameResult]) -> dict[str, Any]:
        report = compare(without, with_mods, self._encounters)
        for side, setup in (("without", self.plain), ("with", self.modded)):
            squads = [fold(seat.squad) for seat in setup.seats]
            report[side]["setup"] = {"expedition": fold(setup.plan), "depth": setup.depth, "squads": squads}
        return report


def direction(change: dict[str, Any]) -> int:
    """Returns 1 for a clear rise, -1 for a clear fall, and 0 if the interval holds zero."""
    low, high = change["interval"] or (0, 0)
    return 1 if low > 0 else -1 if high < 0 else 0


def mean_interval(differences: Sequence[int]) -> Interval | None:
    """Returns the paired t interval, or nothing for a single game."""
    freedom = len(differences) - 1
    if not freedom:
        return None
    series = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    margin = _T.get(freedom, series) * stdev(differences) / sqrt(len(differences))
    return fmean(differences) - margin, fmean(differences) + margin


def share_interval(differences: Sequence[int]) -> Interval:
    """Returns Agresti and Min's interval for paired shares, which holds up when few outcomes change."""
    games, gained, lost = len(differences) + 2, differences.count(1) + 0.5, differences.count(-1) + 0.5
    margin = _Z * sqrt(gained + lost - (gained - lost) ** 2 / games) / games
    return max(-1, (gained - lost) / games - margin), min(1, (gained - lost) / games + margin)


def modded_encounters(plain: Root, modded: Root) -> list[str]:
    """Lists the ids of the encounters that are new or changed."""
    return [key for key, encounter in modded.encounters.items() if plain.encounters.get(key) != encounter]


def compare(
    without: Sequence[GameResult], with_mods: Sequence[GameResult], modded: Sequence[str]
) -> dict[str, Any]:
    """Compares two runs of games, which must both be in the order of their seeds."""
    return {
        "games": len(with_mods),
        "confidence": CONFIDENCE,
        "changes": {name: _change(name, without, with_mods) for name in MEASURES},
        "encounters": {encounter: _tally(encounter, with_mods) for encounter in modded},
        "without": Summary.of(without).as_json(),
        "with": Summary.of(with_mods).as_json(),
    }


def _within(choices: GameChoices, content: Content, rules: RuleSet) -> GameChoices:
    """Gives the same game, with the default in place of whatever this content lacks."""
    usual, scenarios = Setup(), content.table(rules, rules.scenario_kind)
    stand_in = usual.scenario if usual.scenario in scenarios else next(iter(scenarios))
    scenario = choices.scenario if fold(choices.scenario) in scenarios else stand_in
    options, enemies, difficulties = (
        content.table(rules, kind) for kind in ("options", "enemies", "difficulties")
    )
    return choices._replace(
        scenario=scenario,
        options=[option for option in choices.options if fold(option) in options],
        no_options=[option for option in choices.no_options if fold(option) in options],
        squads=[
            squad if fold(squad) in content.definitions.squads else Seat().squad for squad in choices.squads
        ],
        enemies=choices.enemies if fold(choices.enemies) in enemies else usual.enemies,
        difficulty=choices.difficulty if fold(choices.difficulty) in difficulties else usual.difficulty,
        hulk=choices.hulk if fold(choices.hulk) in content.definitions.hulks else usual.hulk,
    )


def _choices(setup: Setup) -> dict[str, Any]:
    named = {key: getattr(setup, key) for key in ("scenario", "options", "enemies", "difficulty", "hulk")}
    return named | {"squads": [seat.squad for seat in setup.seats]}


def _change(name: str, without: Sequence[GameResult], with_mods: Sequence[GameResult]) -> dict[str, Any]:
    before, after = (list(map(MEASURES[name], games)) for games in (without, with_mods))
    differences = [new - old for old, new in zip(before, after, strict=True)]
    interval = (share_interval if name == "wins" else mean_interval)(differences)
    return {
        "without": round(fmean(before), 4),
        "with": round(fmean(after), 4),
        "change": round(fmean(differences), 4),
        "interval": interval and [round(end, 4) for end in interval],
    }


def _tally(encounter: str, games: Sequence[GameResult]) -> dict[str, int]:
    def fired(kind: str) -> int:
        starts = f"encounters.{encounter}.{kind}.", f"encounters.{encounter}.item.{kind}."
        return sum(times for game in games for path, times in game.fired.items() if path.startswith(starts))

    return {
        "games": sum(encounter in game.flips for game in games),
        "flipped": sum(game.flips[encounter] for game in games),
        "used": fired("actions"),
        "rules_fired": fired("rules"),
    }
