"""Drawing the chart of wrecks."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import TypeVar

from derelict.core import DEFAULTS, Seat, Setup, Stream
from derelict.core.setup import SEEDS
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.definitions.events import Reward
from derelict.expedition.definitions.plans import ExpeditionPlan, WreckPlan
from derelict.expedition.state import Wreck

T = TypeVar("T")
TRIES = 20


def draw(content: Definitions, plan: ExpeditionPlan, seed: int) -> list[Wreck]:
    """A chart on which no route has a scenario twice, if one of so many tries gives it."""
    stream = Stream.named(seed, "chart")
    for _ in range(TRIES):
        chart, has_repeat = _draw_once(content, plan, stream)
        if not has_repeat:
            break
    return chart


def _draw_once(content: Definitions, plan: ExpeditionPlan, stream: Stream) -> tuple[list[Wreck], bool]:
    chart: list[Wreck] = []
    has_repeat = False
    before: list[Wreck] = []
    on_the_way: dict[str, set[str]] = {}
    for leg, step in enumerate(plan.legs):
        plans = stream.shuffled([one for one in step.wrecks if not one.sometimes or stream.below(2)])
        ids = [f"{leg + 1}{letter}" for letter in ascii_lowercase[: len(plans)]]
        _link(before, ids)
        for key, one in zip(ids, plans, strict=True):
            met = {name for wreck in before if key in wreck.leads_to for name in on_the_way[wreck.id]}
            chart.append(wreck := _WreckMaker(content, plan, chart, stream, leg).make(key, one, met))
            on_the_way[key] = met | {wreck.scenario}
            has_repeat |= wreck.scenario in met
        before = chart[-len(ids) :]
    return chart, has_repeat


def _link(before: list[Wreck], ids: list[str]) -> None:
    """Each wreck leads to the two that are most nearly level with it, and to any that is as near as those."""
    for place, wreck in enumerate(before):
        gaps = [abs((2 * place + 1) * len(ids) - (2 * other + 1) * len(before)) for other in range(len(ids))]
        widest = sorted(gaps)[:2][-1] if len(before) > 1 else max(gaps)
        wreck.leads_to = [key for key, gap in zip(ids, gaps, strict=True) if gap <= widest]


class _WreckMaker:
    """Draws one wreck, as unlike the others of its leg as its lists allow."""

    def __init__(
        self, content: Definitions, plan: ExpeditionPlan, chart: list[Wreck], stream: Stream, leg: int
    ) -> None:
        self.content, self.usual, self.chart, self.stream, self.leg = content, plan.wrecks, chart, stream, leg
        self.beside = [wreck for wreck in chart if wreck.leg == leg]

    def _fresh(self, choices: Sequence[T], *taken: Sequence[object]) -> T:
        """One of the choices that is in none of the lists, or else in as few of the first as it can be."""
        for those in taken:
            choices = [one for one in choices if one not in those] or choices
        return self.stream.choice(choices)

    def make(self, key: str, plan: WreckPlan, met: set[str]) -> Wreck:
        usual, beside = self.usual, self.beside
        scenario = self._fresh(plan.scenario or usual.scenario, sorted(met), [one.scenario for one in beside])
        names = plan.name or usual.name or [self.content.scenarios[scenario].name]
        hulks, lists = plan.hulk or usual.hulk, plan.enemies or usual.enemies
        dangers, hazards = plan.danger or usual.danger, plan.hazard or usual.hazard
        return Wreck(
            id=key,
            leg=self.leg,
            name=self._fresh(names, [one.name for one in self.chart]),
            text=plan.text,
            scenario=scenario,
            hulk=self._fresh(hulks or [DEFAULTS["hulks"]], [one.hulk for one in beside]),
            enemies=self._fresh(lists or [DEFAULTS["enemies"]], [one.enemies for one in beside]),
            danger=self._fresh(dangers) if dangers else None,
            hazard=self._fresh(hazards, [one.hazard for one in beside]) if hazards else None,
            prize=self._settled(self._fresh(plan.prize or usual.prize or [Reward()])),
            event=plan.event,
            seed=self.stream.below(SEEDS),
        )

    def _settled(self, prize: Reward) -> Reward:
        """The prize with its relic and its gear drawn now, so that the chart can name them."""
        if prize.random_relic and not prize.relic and self.content.relics:
            relic = self._fresh(list(self.content.relics), [one.prize.relic for one in self.chart])
            prize = prize.model_copy(update={"relic": relic, "random_relic": False})
        gear = [key for key, one in self.content.gear.items() if one.in_store]
        if prize.random_gear and not prize.gear and gear:
            piece = self._fresh(gear, [one.prize.gear for one in self.chart])
            prize = prize.model_copy(update={"gear": piece, "random_gear": prize.random_gear - 1})
        return prize


def setup_of(
    content: Definitions, wreck: Wreck, seats: tuple[Seat, ...] = (Seat(),), chosen: Sequence[str] = ()
) -> Setup:
    options = {*content.scenarios[wreck.scenario].options, wreck.hazard, *chosen}
    return Setup(
        seats,
        wreck.scenario,
        tuple(option for option in content.options if option in options),
        wreck.enemies,
        content.dangers[wreck.danger].difficulty if wreck.danger else DEFAULTS["difficulties"],
        wreck.seed,
        hulk=wreck.hulk,
    )


def has_way_back(content: Definitions, wreck: Wreck) -> bool:
    """Whether the squads come in by an entry, and have a later wreck to withdraw for."""
    return bool(wreck.leads_to) and content.scenarios[wreck.scenario].setup.start in ("entries", "one_edge")
