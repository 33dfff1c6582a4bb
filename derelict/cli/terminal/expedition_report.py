"""An expedition in plain text, between its boardings."""

from collections.abc import Iterator

from derelict.expedition import chart, rewards, roster, ship, texts
from derelict.expedition.state import Marine, Wreck
from derelict.script import Named, counted
from derelict.session.expedition import Expedition

FATES = {
    "out": "got out",
    "withdrew": "withdrew",
    "picked_up": "was picked up",
    "dead": "is dead",
    "joined": "joins you",
}


class ExpeditionReport:
    """The lines that show an expedition as it stands."""

    def __init__(self, expedition: Expedition) -> None:
        self.content, self.state = expedition.content.definitions, expedition.state
        self.plan, self._content_of = self.content.expeditions[self.state.plan], expedition.content.of_wreck

    def opening(self) -> Iterator[str]:
        daily = f", the daily of {self.state.daily}" if self.state.daily else ""
        yield f"{self.plan.name}, seed {self.state.seed}{daily}. {self.plan.briefing or self.plan.text}"
        for depth in self.content.depths_to(self.state.depth).values():
            yield f"Depth {depth.level}. {self._card(depth)}"

    def phase(self) -> Iterator[str]:
        match self.state.phase:
            case "chart":
                yield from (*self.chart(), "", *self.roster())
            case "debrief":
                yield from self._debrief()
            case "ship":
                yield from (self._alarm(), *self.roster(), *self.store())
            case "event":
                yield from self._event()

    def chart(self) -> Iterator[str]:
        state, content = self.state, self.content
        for leg in range(len(state.route), len(self.plan.legs)):
            yield f"Leg {leg + 1} of {len(self.plan.legs)}"
            yield from (self._wreck(wreck) for wreck in state.chart if wreck.leg == leg)
        ahead = [wreck for wreck in state.chart if wreck.leg >= len(state.route)]
        for key in dict.fromkeys(wreck.danger for wreck in ahead if wreck.danger):
            yield self._card(content.dangers[key])
        for key in dict.fromkeys(wreck.prize.relic for wreck in ahead if wreck.prize.relic):
            yield f"Prize. {self._card(content.relics[key])}"
        yield self._alarm()
        yield from (f"At {n}: {self._card(content.adaptations[key])}" for n, key in state.coming_adaptations)
        yield from (f"Adaptation. {self._card(content.adaptations[key])}" for key in state.adaptations)
        yield from (f"Relic. {self._card(content.relics[key])}" for key in state.relics)

    def roster(self) -> Iterator[str]:
        content = self.content
        for seat, player in enumerate(self.state.players):
            yield f"Player {seat + 1}: {player.honor} honor"
            for marine in player.marines:
                yield self._marine(marine)
                for key in marine.perk_offer:
                    yield f"      perk {self._who(seat)}{marine.id} {key}    {self._card(content.perks[key])}"
            yield from (f"  In the stash, {key}    {self._card(content.gear[key])}" for key in player.stash)

    def store(self) -> Iterator[str]:
        for seat, player in enumerate(self.state.players):
            yield f"Player {seat + 1}'s store"
            for offer in player.store:
                kind = self.content.gear if offer.kind == "gear" else self.content.units
                about = self._card(kind[offer.id])
                yield f"  buy {self._who(seat)}{offer.id}    {offer.price} honor. {about}"
            price = ship.treatment_price(self.content, self.state)
            yield f"  treat {self._who(seat)}MARINE    {price} honor. Heals one wound."

    def ending(self) -> Iterator[str]:
        assert self.state.ending is not None
        yield f"{texts.ENDINGS[self.state.ending]}. Score: {self.state.score} honor."
        if self.state.ending == "won" and (epilogue := self.content.expeditions[self.state.plan].epilogue):
            yield epilogue
        for fallen in self.state.memorial:
            kills = counted(fallen.marine.kills, "kill")
            yield f"  In memory of {fallen.marine.name}, who fell on {fallen.wreck}, with {kills}."

    def _debrief(self) -> Iterator[str]:
        debrief = self.state.debriefs[-1]
        yield f"{self.state.wreck(debrief.wreck).name}: {debrief.outcome} in round {debrief.rounds}."
        for line in debrief.marines:
            parts = [
                f"  {line.marine.name} {FATES[line.fate]}: {counted(line.kills, 'kill')}",
                counted(line.marine.wounds, "wound") if line.marine.wounds and line.fate != "dead" else "",
                f"promoted to {self._rank(line.marine)}" if line.is_promoted else "",
            ]
            yield ", ".join(filter(None, parts))
        for seat, honor in enumerate(debrief.honor):
            yield f"Player {seat + 1} earns {sum(points for _, points in honor)} honor."
        yield from debrief.news

    def _event(self) -> Iterator[str]:
        event = self.content.events[self.state.event or ""]
        yield f"{event.name}. {event.text}"
        for key, choice in event.choices.items():
            unpaid = "" if rewards.can_pay(self.state, choice) else " You cannot pay for it."
            yield f"  vote {key}    {texts.choice_text(self.content, choice)}{unpaid}"

    def _wreck(self, wreck: Wreck) -> str:
        content, scenario = self.content, self._content_of(wreck).scenarios[wreck.scenario]
        prize = ", ".join(rewards.describe(content, wreck.prize))
        danger = content.dangers[wreck.danger] if wreck.danger else None
        parts = [
            f"{scenario.name}, {content.hulks[wreck.hulk].name}, {content.enemies[wreck.enemies].name}",
            f"Danger {danger.level}, {danger.name}" if danger else "",
            f"Hazard: {content.options[wreck.hazard].name}" if wreck.hazard else "",
            f"About {scenario.rounds} rounds" if scenario.rounds else "",
            "" if chart.has_way_back(content, wreck) else "No way back",
            f"Prize: {prize}" if prize else "",
            f"Leads to {', '.join(wreck.leads_to)}" if wreck.leads_to else "",
        ]
        mark = "*" if wreck in self.state.next_wrecks else " "
        return f"{mark} {wreck.id} {wreck.name}: {'. '.join(filter(None, parts))}."

    def _marine(self, marine: Marine) -> str:
        content, unit = self.content, self.content.units[marine.unit]
        parts = [
            f"  {marine.id} {marine.name}",
            f"{self._rank(marine)} {unit.name}".strip(),
            f"{roster.hits_left(content, marine)}/{unit.hits} hits",
            counted(marine.kills, "kill"),
            *(content.perks[key].name for key in marine.perks),
            *marine.gear,
            "" if marine.is_going else "rests",
        ]
        return ", ".join(filter(None, parts))

    def _rank(self, marine: Marine) -> str:
        return roster.rank_name(self.content, self.state, marine)

    def _alarm(self) -> str:
        return f"Alarm {self.state.alarm} of {self.plan.alarm.full}"

    def _who(self, seat: int) -> str:
        return f"{seat + 1} " if len(self.state.players) > 1 else ""

    def _card(self, definition: Named) -> str:
        return f"{definition.name}: {' '.join(texts.rules_text(self.content, definition)) or definition.text}"
