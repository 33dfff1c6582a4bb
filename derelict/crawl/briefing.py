"""The lines of a briefing that are made from a game's set-up."""

from derelict.crawl.table import Rulebook
from derelict.crawl.texts import rules_text
from derelict.script import counted


def what_to_expect(rulebook: Rulebook) -> list[str]:
    """Sentences on the threat, the difficulty's rules, the supply, the leader and what the squads carry."""
    difficulty = rulebook.content.difficulties[rulebook.setup.difficulty]
    harder = [f"{difficulty.name}. {line}" for line in rules_text(rulebook.content, difficulty)]
    lines = (_threat(rulebook), *harder, _supply(rulebook), _leader(rulebook), _items(rulebook))
    return [line for line in lines if line]


def _threat(rulebook: Rulebook) -> str:
    rise = rulebook.threat_each_round(rulebook.players)
    return f"Threat starts at {rulebook.starting_threat}, and rises by {rise} each round."


def _supply(rulebook: Rulebook) -> str:
    plan = rulebook.scenario.setup.supply
    blips = sum(rulebook.blips.values()) + len(plan.on_top) + bool(plan.leader_among_first)
    return "" if plan.reshuffled else f"The supply holds {counted(blips, 'blip')}."


def _leader(rulebook: Rulebook) -> str:
    if not rulebook.scenario.setup.supply.leader_among_first:
        return ""
    name = rulebook.content.names[rulebook.enemies.leader]
    escort = rulebook.scenario.setup.leader.escort.at(rulebook.players)
    company = f", and an escort worth {counted(escort, 'point')}" if escort else ""
    return f"The {name} has {counted(rulebook.leader_hits, 'hit')}{company}."


def _items(rulebook: Rulebook) -> str:
    items = [f"{rulebook.content.names[key]} ({count})" for key, count in rulebook.starting_items.items()]
    whose = "Your" if rulebook.players == 1 else "Each"
    return f"{whose} squad starts with {' and '.join(items)}." if items else ""
