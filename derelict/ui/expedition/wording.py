"""What an expedition's screens say of its wrecks, its marines and its kit."""

from collections.abc import Iterable, Iterator

from derelict.crawl.texts import weapon_terms
from derelict.expedition import chart, rewards, roster, texts
from derelict.expedition.definitions.events import Reward
from derelict.expedition.state import Marine, Wreck
from derelict.script import counted
from derelict.script.rules import Named
from derelict.ui import names
from derelict.ui.art.palette import BOON, DANGER, HAZARD, OBJECTIVE, PSYCHIC, SECONDARY, TEXT, Colour
from derelict.ui.kit.page import Passage, heading, titled
from derelict.ui.menus.new_game.draft import minutes_for
from derelict.ui.menus.pages import SOFT
from derelict.ui.menus.story import LOST

from .party import Party

WAY_BACK = (
    "Walk a marine back to the corridor that you came in by, and choose Withdraw. "
    "He lives, but it meets no goal."
)
NO_WAY_BACK = "No way back: you cannot withdraw."


def where(party: Party) -> str:
    """The leg, the expedition and its depth, the most telling first."""
    state = party.state
    leg = min(len(party.plan.legs), len(state.route) + (state.phase == "chart"))
    facts = [f"Leg {leg} of {len(party.plan.legs)}", party.plan.name]
    facts += [f"Depth {state.depth}"] * bool(state.depth) + [f"Daily, {state.daily}"] * bool(state.daily)
    return "  ·  ".join(facts)


def rules_of(party: Party, one: Named) -> str:
    return " ".join(texts.rules_text(party.content, one)) or one.text


def named(party: Party, one: Named, colour: Colour = SOFT) -> Passage:
    """A perk, a relic or the like, in one passage with its rules."""
    return Passage(f"{one.name}. {rules_of(party, one)}", 15, colour, getattr(one, "icon", "menu_right"))


def about(party: Party, one: Named) -> list[Passage]:
    """The rules of a perk, a relic or the like, and then its flavour."""
    rules = [Passage(line, 16) for line in texts.rules_text(party.content, one)]
    return [*rules, Passage(one.text, 15, SECONDARY)] if one.text else rules


def things_in(party: Party, reward: Reward) -> list[Passage]:
    """The rules of the relic and the gear that a reward names."""
    content = party.content
    relic = [named(party, content.relics[reward.relic], PSYCHIC)] if reward.relic else []
    return relic + ([named(party, content.gear[reward.gear], BOON)] if reward.gear else [])


def news(party: Party, lines: Iterable[str], colour: Colour) -> Iterator[Passage]:
    """Each line of news, followed by the rules of any relic, adaptation or gear that it ends by naming."""
    content = party.content
    things: list[Named] = [*content.relics.values(), *content.adaptations.values(), *content.gear.values()]
    for line in lines:
        yield Passage(names.named(line), 16, colour, "menu_right")
        for one in (one for one in things if line.endswith(f": {one.name}")):
            yield named(party, one)._replace(text=rules_of(party, one))


def how_it_goes(party: Party) -> list[Passage]:
    """What a newcomer needs to know before he reads the chart."""
    alarm = f"Boardings raise the alarm, and failures more so. At {party.plan.alarm.full}, all is lost."
    return [
        Passage("Board one wreck in each leg. Win on the last, and the expedition is won.", 15, SOFT, "flag"),
        Passage("Wounds stay, and the dead stay dead. The honor that you earn buys help.", 15, SOFT, "medal"),
        Passage(alarm, 15, SOFT, "alarm_light"),
    ]


def prize_icon(prize: Reward) -> str:
    if prize.relic or prize.random_relic:
        return "diamond_stone"
    return "toolbox" if prize.gear or prize.random_gear else "account_plus" if prize.recruit else "medal"


def wreck_facts(party: Party, wreck: Wreck) -> list[Passage]:
    """All that the chart knows of a wreck, a short line for each."""
    content = party.content
    scenario, hulk = party.scenario_of(wreck), content.hulks[wreck.hulk]
    marines = sum(len(player.going) for player in party.state.players)
    hazard = content.options[wreck.hazard].name if wreck.hazard else "none"
    icon = content.options[wreck.hazard].icon if wreck.hazard else "alert"
    facts = [
        Passage(scenario.name, 16, OBJECTIVE, scenario.icon),
        Passage(f"Hulk: {hulk.name}", 15, TEXT, hulk.icon),
        Passage(f"Enemy: {content.enemies[wreck.enemies].name}", 15, TEXT, "alien"),
        Passage(f"Hazard: {hazard}", 15, HAZARD if wreck.hazard else SECONDARY, icon),
    ]
    if wreck.danger:
        danger = content.dangers[wreck.danger]
        facts.append(Passage(f"Danger {danger.level}: {danger.name}", 15, LOST, "skull"))
    facts.append(Passage(f"About {minutes_for(scenario.rounds, marines)} minutes", 15, TEXT, "timer_sand"))
    if chart.has_way_back(content, wreck):
        facts.append(Passage("There is a way back", 15, TEXT, "exit_run"))
    else:
        facts.append(Passage(NO_WAY_BACK, 15, DANGER, "cancel"))
    prize = ", ".join(rewards.describe(content, wreck.prize))
    prize = prize or ("none" if wreck.leads_to else "the expedition is won")
    return [*facts, Passage(f"Prize: {prize}", 15, BOON, prize_icon(wreck.prize))]


def wreck_details(party: Party, wreck: Wreck) -> list[Passage]:
    content = party.content
    told: list[Named] = [party.scenario_of(wreck)]
    told += [content.dangers[wreck.danger]] if wreck.danger else []
    told += [content.options[wreck.hazard]] if wreck.hazard else []
    told += [content.enemies[wreck.enemies], content.hulks[wreck.hulk]]
    lines = [Passage(f"{one.name}. {one.text}", 15, SOFT) for one in told if one.text]
    return [*things_in(party, wreck.prize), heading("What is known"), *lines]


def in_force(party: Party) -> list[Passage]:
    """The relics, adaptations and hardships that each boarding is played with."""
    content, state = party.content, party.state
    return [
        *titled("Your relics", (named(party, content.relics[key], PSYCHIC) for key in state.relics)),
        *titled("Adaptations", (named(party, content.adaptations[key], LOST) for key in state.adaptations)),
        *titled("Hardships", (named(party, one) for one in content.depths_to(state.depth).values())),
    ]


def way_back(party: Party, wreck: Wreck) -> Passage:
    """Tells how to withdraw from a wreck, and what would come of it."""
    alarm = party.plan.alarm
    if not chart.has_way_back(party.content, wreck):
        return Passage(NO_WAY_BACK, 15, DANGER, "cancel")
    if party.state.alarm + alarm.rise_after("withdrawal") >= alarm.full:
        return Passage("Unless you win here, the alarm fills and all is lost.", 15, DANGER, "cancel")
    after = f"raw recruits replace your dead, and the alarm rises by {alarm.setback} more"
    return Passage(f"{WAY_BACK} After a withdrawal, {after}.", 15, TEXT, "exit_run")


def alarm_rules(party: Party) -> list[Passage]:
    alarm, adaptations = party.plan.alarm, party.content.adaptations
    rises = (
        f"It rises by {alarm.each_leg} after each boarding, and by {alarm.setback} more if you do not win."
    )
    lines = [Passage(f"{rises} At {alarm.full}, the expedition is lost.", 15)]
    for mark, key in party.state.coming_adaptations:
        lines += [heading(f"At {mark}"), named(party, adaptations[key], LOST)]
    return lines


def health(party: Party, marine: Marine) -> str:
    return f"{roster.hits_left(party.content, marine)} of {party.content.units[marine.unit].hits} hits"


def marine_page(party: Party, marine: Marine) -> list[Passage]:
    content = party.content
    coming = next((rank for rank in party.plan.ranks if rank.experience > marine.experience), None)
    toward = f" ({coming.name} at {coming.experience})" if coming else ""
    record = f"{counted(marine.kills, 'kill')}, {counted(marine.boardings, 'boarding')}"
    lines = [
        Passage(" · ".join(filter(None, (party.role_of(marine), party.rank_name(marine)))), 16, OBJECTIVE),
        Passage(health(party, marine), 15, LOST if marine.wounds else TEXT, "heart"),
        Passage(record, 15, TEXT, "skull"),
        Passage(f"{marine.experience} experience{toward}", 15, TEXT, "chevron_triple_up"),
    ]
    lines += [] if marine.is_going else [Passage("Sits the next leg out, and heals", 15, SECONDARY, "bed")]
    lines += [Passage("Has a perk to choose", 15, OBJECTIVE, "star")] * bool(marine.perk_offer)
    lines += [named(party, content.perks[key], OBJECTIVE) for key in marine.perks]
    lines += [named(party, content.gear[key], BOON) for key in marine.gear]
    unit = content.units[marine.unit]
    arms = [content.weapons[key] for key in unit.arms]
    return lines + [Passage(f"{one.name}: {weapon_terms(one)}", 15, SOFT, "pistol") for one in arms]
