"""The bots that answer an expedition's questions between its boardings."""

from collections.abc import Callable, Iterator
from typing import Protocol

from derelict.bots.crawl.kit_scores import gear_worth, perk_worth
from derelict.core import Order, Stream
from derelict.expedition import chart, roster
from derelict.expedition import orders as on
from derelict.expedition.definitions.events import EventChoice, Reward
from derelict.expedition.state import GEAR_SLOTS, MOST_GOING, Marine, Offer, Wreck
from derelict.session.expedition import Expedition

# Each worth is in honor.
RELIC, GEAR, RECRUIT, SPARE_RECRUIT = 7.0, 3.5, 5.0, 2.0
WOUND, EXPERIENCE, ALARM = 1.0, 1.5, 1.5
DANGER, HAZARD, NO_WAY_BACK, A_ROUND = 1.4, 3.0, 1.0, 0.1
"""Danger counts by the square of its level."""
LOSING = 100.0
LOOKING_AHEAD = 0.8
"""How much the next leg counts, beside this one."""
READY_CHANCE = 4
"""The random bot is done on the ship, or votes, at one order in so many."""


class ExpeditionBot(Protocol):
    """A computer player between boardings. Ask it until its seat is ready or has voted."""

    def choose(self, expedition: Expedition, seat: int) -> Order: ...


def _own_orders(expedition: Expedition, seat: int) -> list[on.ExpeditionOrder]:
    """A seat's legal orders. A bot never changes who is playing."""
    assert expedition.question is not None
    orders = [one for one in expedition.question.orders if isinstance(one, on.ExpeditionOrder)]
    return [one for one in orders if one.seat == seat and not isinstance(one, on.Join | on.Quit)]


class RandomExpeditionBot:
    """The bot that picks at random. It never gives honor, which would undo another's being ready."""

    def __init__(self, seed: int) -> None:
        self._luck = Stream.named(seed, "expedition bots")

    def choose(self, expedition: Expedition, seat: int) -> Order:
        orders = [one for one in _own_orders(expedition, seat) if not isinstance(one, on.GiveHonor)]
        last = [one for one in orders if isinstance(one, on.Ready | on.Vote)]
        return self._luck.choice(orders if self._luck.below(READY_CHANCE) else last or orders)


class Quartermaster:
    """The tactician between boardings. It keeps no plan, so it can take over a seat at any time."""

    def __init__(self, seed: int = 0, *, spends: bool = True) -> None:
        self.seed, self.spends = seed, spends

    def choose(self, expedition: Expedition, seat: int) -> Order:
        legal, judge = _own_orders(expedition, seat), _Judge(expedition, seat)
        wishes = [*judge.perks(self.seed), *judge.line_up(), *(judge.purchases() if self.spends else ())]
        if wish := next((one for one in wishes if one in legal), None):
            return wish
        votes = [one for one in legal if isinstance(one, on.Vote)]
        if not self.spends:
            votes = [one for one in votes if not judge.has_price(one)]
        return max(votes, key=judge.vote_worth, default=on.Ready(seat))


class _Judge:
    """Weighs one player's choices by their definitions alone. Its wishes come most pressing first."""

    def __init__(self, expedition: Expedition, seat: int) -> None:
        self.content, self.state, self.seat = expedition.content.definitions, expedition.state, seat
        self.player = self.state.players[seat]
        self.plan = self.content.expeditions[self.state.plan]
        self.legs_left = len(self.plan.legs) - len(self.state.route)

    def perks(self, seed: int) -> Iterator[Order]:
        """A perk's worth is a rough guess, so chance has a say where two are near."""

        def worth(key: str) -> float:
            return perk_worth(self.content.perks[key]) + Stream.named(seed, key).below(100) / 100

        for marine in self.player.marines:
            if marine.perk_offer:
                yield on.ChoosePerk(self.seat, marine.id, max(marine.perk_offer, key=worth))

    def purchases(self) -> Iterator[Order]:
        """A leader comes first, then a full squad, its health, and gear."""
        player, units = self.player, self.content.units
        recruits = [one for one in player.store if one.kind == "recruit"]
        if not any(units[one.unit].command for one in player.marines):
            yield from (on.Buy(self.seat, one.id) for one in recruits if units[one.id].command)
        if len(player.marines) < MOST_GOING and recruits:
            yield on.Buy(self.seat, min(recruits, key=lambda one: one.price).id)
        for marine in sorted(player.going, key=lambda one: roster.hits_left(self.content, one)):
            yield on.Treat(self.seat, marine.id)
        gear = [one for one in player.store if one.kind == "gear" and self._bearer(one.id)]
        yield from (on.Buy(self.seat, one.id) for one in sorted(gear, key=self._bargain, reverse=True))

    def _bargain(self, offer: Offer) -> float:
        bearer = self._bearer(offer.id)
        return self._use_to(bearer, offer.id) / (offer.price + 2) if bearer else 0

    def _use_to(self, marine: Marine, gear: str) -> float:
        carried = [self.content.gear[key].weapon for key in marine.gear]
        arms = [*self.content.units[marine.unit].arms, *filter(None, carried)]
        return gear_worth(self.content, self.content.gear[gear], arms)

    def _bearer(self, gear: str) -> Marine | None:
        """The marine who would gain most by a piece of gear, if any has room and a use for it."""
        free = [one for one in self.player.going if len(one.gear) < GEAR_SLOTS and gear not in one.gear]
        able = [one for one in free if self._use_to(one, gear) > 0]
        return max(able, key=lambda one: (self._use_to(one, gear), -len(one.gear)), default=None)

    def line_up(self) -> Iterator[Order]:
        """The fittest go, and take all the gear."""
        marines = self.player.marines
        chosen = sorted(marines, key=self._fitness, reverse=True)[:MOST_GOING]
        yield from (on.Rest(self.seat, one.id) for one in marines if one not in chosen)
        yield from (on.Send(self.seat, one.id) for one in chosen)
        for marine in marines:
            yield from (on.Stow(self.seat, marine.id, key) for key in marine.gear if not marine.is_going)
        for key in self.player.stash:
            if bearer := self._bearer(key):
                yield on.Equip(self.seat, bearer.id, key)

    def _fitness(self, marine: Marine) -> float:
        unit = self.content.units[marine.unit]
        return roster.hits_left(self.content, marine) + unit.command + 0.8 * len(marine.perks)

    def has_price(self, vote: on.Vote) -> bool:
        return self.state.phase == "event" and self._choice(vote).honor < 0

    def _choice(self, vote: on.Vote) -> EventChoice:
        return self.content.events[self.state.event or ""].choices[vote.choice]

    def vote_worth(self, vote: on.Vote) -> float:
        if self.state.phase == "chart":
            return self._route_worth(self.state.wreck(vote.choice))
        choice = self._choice(vote)
        worth = self._reward_worth(choice)
        if roll := choice.roll:
            chance = roll.chance
            worth += chance * self._reward_worth(roll.then) + (1 - chance) * self._reward_worth(roll.else_)
        return worth

    def _route_worth(self, wreck: Wreck) -> float:
        """A wreck's prize less its risks, with the best way on from it. A weak squad fears danger more."""
        strength = sum(roster.hits_left(self.content, one) + len(one.perks) for one in self.player.going)
        fear = 3 * MOST_GOING / max(1, strength)
        scenario = self.content.scenarios[wreck.scenario]
        risk = DANGER * (self.content.dangers[wreck.danger].level if wreck.danger else 0) ** 2
        risk += HAZARD * bool(wreck.hazard) + A_ROUND * scenario.rounds
        risk += NO_WAY_BACK * (not chart.has_way_back(self.content, wreck))
        onward = [self._route_worth(self.state.wreck(key)) for key in wreck.leads_to]
        return self._reward_worth(wreck.prize) - fear * risk + LOOKING_AHEAD * max(onward, default=0)

    def _reward_worth(self, reward: Reward) -> float:
        marines = self.player.marines
        worth = reward.honor + EXPERIENCE * reward.experience
        worth += WOUND * (min(reward.heals, sum(one.wounds for one in marines)) - 1.5 * reward.wounds)
        worth += GEAR * (bool(reward.gear) + reward.random_gear - reward.loses_gear)
        worth += RELIC * bool(reward.relic or reward.random_relic)
        worth += bool(reward.recruit) * (RECRUIT if len(marines) < MOST_GOING else SPARE_RECRUIT)
        at_the_end = self.state.alarm + reward.alarm + self.plan.alarm.each_leg * (self.legs_left - 1)
        return worth - ALARM * reward.alarm - LOSING * (at_the_end >= self.plan.alarm.full)


EXPEDITION_BOTS: dict[str, Callable[[int], ExpeditionBot]] = {
    "tactician": Quartermaster,
    "random": RandomExpeditionBot,
}
"""What makes each bot from a seed, by the names of `BOTS`."""
