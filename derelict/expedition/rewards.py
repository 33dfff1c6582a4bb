"""Giving what a prize or an event brings, and saying what that is."""

from derelict.core import Stream
from derelict.expedition import roster
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.definitions.events import EventChoice, Gamble, Reward
from derelict.expedition.state import ExpeditionState, Player
from derelict.script import a, counted


def can_pay(state: ExpeditionState, reward: Reward) -> bool:
    return all(
        player.honor >= -reward.honor and len(_all_gear(player)) >= reward.loses_gear
        for player in state.players
    )


def give(content: Definitions, state: ExpeditionState, reward: Reward, stream: Stream) -> list[str]:
    """Gives the news of whatever chance or the alarm added to what `describe` says."""
    news = []
    for player in state.players:
        news += _give_to(content, state, player, reward, stream)
    if reward.relic and reward.relic not in state.relics:
        state.relics.append(reward.relic)
    elif reward.relic or reward.random_relic:
        news += find_relic(content, state, stream)
    return news + raise_alarm(content, state, reward.alarm)


def find_relic(content: Definitions, state: ExpeditionState, stream: Stream) -> list[str]:
    """Add a relic that the party does not have, and if it can one that is no wreck's prize."""
    unowned = [key for key in content.relics if key not in state.relics]
    prizes = {wreck.prize.relic for wreck in state.chart if wreck.leg >= len(state.route)}
    if not unowned:
        return []
    state.relics.append(key := stream.choice([key for key in unowned if key not in prizes] or unowned))
    return [f"You gain a relic: {content.relics[key].name}"]


def raise_alarm(content: Definitions, state: ExpeditionState, by: int) -> list[str]:
    state.alarm = max(0, min(content.expeditions[state.plan].alarm.full, state.alarm + by))
    gained = [key for mark, key in state.coming_adaptations if mark <= state.alarm]
    state.coming_adaptations = [(mark, key) for mark, key in state.coming_adaptations if mark > state.alarm]
    state.adaptations += gained
    return [f"The enemy adapts: {content.adaptations[key].name}" for key in gained]


def earn(player: Player, honor: int) -> None:
    player.honor = max(0, player.honor + honor)
    player.earned += max(0, honor)


def _give_to(
    content: Definitions, state: ExpeditionState, player: Player, reward: Reward, stream: Stream
) -> list[str]:
    earn(player, reward.honor)
    news = []
    for key in sorted(_all_gear(player), key=lambda key: content.gear[key].price)[: reward.loses_gear]:
        next(held for held in (player.stash, *(one.gear for one in player.marines)) if key in held).remove(
            key
        )
        news.append(f"Lost: {content.gear[key].name}")
    for _ in range(reward.wounds):
        if fit := [one for one in player.marines if roster.hits_left(content, one) > 1]:
            (marine := stream.choice(fit)).wounds += 1
            news.append(f"{marine.name} is wounded")
    for _ in range(reward.heals if player.marines else 0):
        worst = max(player.marines, key=lambda one: one.wounds)
        worst.wounds = max(0, worst.wounds - 1)
    if reward.recruit and (recruit := roster.enlist(content, state, player, reward.recruit)):
        news.append(f"{recruit.name} joins you")
    for marine in player.marines:
        marine.experience += reward.experience
        roster.offer_perks(content, state, marine)
    player.stash += [reward.gear] if reward.gear else []
    for key in stream.shuffled([key for key, one in content.gear.items() if one.in_store])[
        : reward.random_gear
    ]:
        player.stash.append(key)
        news.append(f"Found: {content.gear[key].name}")
    return news


def _all_gear(player: Player) -> list[str]:
    return [*player.stash, *(key for marine in player.marines for key in marine.gear)]


def describe(content: Definitions, reward: Reward) -> list[str]:
    """A few words for each thing that it brings."""
    parts = [
        f"{reward.honor:+} honor" if reward.honor else "",
        f"{reward.alarm:+} alarm" if reward.alarm else "",
        counted(reward.wounds, "wound") if reward.wounds else "",
        f"heal {counted(reward.heals, 'wound')}" if reward.heals else "",
        f"+{reward.experience} experience for all" if reward.experience else "",
        f"{a(content.names[reward.recruit])} joins" if reward.recruit else "",
        f"gear: {content.gear[reward.gear].name}" if reward.gear else "",
        counted(reward.random_gear, "piece of gear", "pieces of gear") if reward.random_gear else "",
        f"lose {counted(reward.loses_gear, 'piece of gear', 'pieces of gear')}" if reward.loses_gear else "",
        f"relic: {content.relics[reward.relic].name}" if reward.relic else "",
        "a relic" if reward.random_relic else "",
    ]
    if isinstance(reward, EventChoice) and (roll := reward.roll):
        parts.append(_gamble(content, roll))
    return [part for part in parts if part]


def _gamble(content: Definitions, roll: Gamble) -> str:
    """Words a roll by its chances, and leaves out a side of it that brings nothing."""
    won, lost = (" and ".join(describe(content, one)) for one in (roll.then, roll.else_))
    if won:
        return f"{won} ({roll.chance:.0%} chance)" + f", or else {lost}" * bool(lost)
    return f"{lost} ({1 - roll.chance:.0%} chance)" if lost else ""
