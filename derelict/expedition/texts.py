"""The rules of an expedition's content in words, made from its definitions so that they cannot go stale."""

from derelict.catalog import Schema
from derelict.crawl import texts
from derelict.crawl.definitions.rules import RuleHolder
from derelict.expedition import rewards
from derelict.expedition.definitions.commendations import Commendation
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.definitions.events import EventChoice, ExpeditionEvent
from derelict.expedition.definitions.kit import Danger, Depth, Gear, Perk
from derelict.expedition.definitions.plans import ExpeditionPlan
from derelict.expedition.state import Ending
from derelict.script import a, counted
from derelict.script.prose import sentence

ENDINGS: dict[Ending, str] = {
    "won": "The expedition is won",
    "last_boarding_failed": "The last boarding failed",
    "no_marines": "No marine is left",
    "alarm": "The alarm is full",
    "abandoned": "The expedition was abandoned",
}
FIGURES = {
    "honor": ("honor", "honor"),
    "players": ("player", "players"),
    "rounds": ("round", "rounds"),
    "losses": ("marine lost", "marines lost"),
    "kills": ("kill by one marine", "kills by one marine"),
    "relics": ("relic", "relics"),
    "alarm": ("alarm", "alarm"),
    "setbacks": ("boarding not won", "boardings not won"),
    "founders": ("marine of the first boarding alive", "marines of the first boarding alive"),
}
DIFFERENT = {
    "scenario": "each of another scenario",
    "enemies": "each against another enemy",
    "hulk": "each in another kind of hulk",
    "expedition": "each of another kind",
    "daily": "each on another day",
}


def rules_text(content: Definitions, definition: Schema) -> list[str]:
    """One sentence for each thing that a perk, a relic or any other content of an expedition does."""
    match definition:
        case Commendation():
            return [_terms(content, definition)]
        case ExpeditionEvent():
            return [choice_text(content, choice) for choice in definition.choices.values()]
        case ExpeditionPlan():
            return [f"{counted(len(definition.legs), 'leg')}. The alarm is full at {definition.alarm.full}."]
        case Depth() | Danger() if definition.text:
            # Much of what they do is a patch, which has no words of its own.
            return [definition.text]
        case RuleHolder():
            return [*_own_keys(content, definition), *texts.rules_text(content, definition)]
    return []


def choice_text(content: Definitions, choice: EventChoice) -> str:
    return sentence(f"{choice.label}: {', '.join(rewards.describe(content, choice)) or 'nothing happens'}")


def _own_keys(content: Definitions, holder: RuleHolder) -> list[str]:
    match holder:
        case Gear(weapon=str(weapon)):
            return [texts.weapon_text(content, content.weapons[weapon])]
        case Perk() if holder.only_for:
            return [f"Only for: {', '.join(content.units[unit].name for unit in holder.only_for)}."]
        case Depth():
            alarm = f"The alarm starts {holder.alarm} higher." if holder.alarm else ""
            prices = f"Gear and recruits cost {holder.prices} more." if holder.prices else ""
            return list(filter(None, (alarm, prices)))
    return []


def _terms(content: Definitions, terms: Commendation) -> str:
    noun = "daily " * terms.daily + terms.earned_in
    parts = [
        "Win" if terms.must_win else "Finish",
        counted(terms.times, noun) if terms.times > 1 else a(noun),
    ]
    for wording, keys, table in (
        ("({})", terms.expedition, content.expeditions),
        ("of {}", terms.scenario, content.scenarios),
        ("against {}", terms.enemies, content.enemies),
        ("in {}", terms.hulk, content.hulks),
        ("on {}", terms.difficulty, content.difficulties),
    ):
        parts += [wording.format(" or ".join(table[key].name for key in keys))] if keys else []
    limits = [_limit(key, "at least", least) for key, least in terms.at_least.given.items()]
    limits += [_limit(key, "at most", most) for key, most in terms.at_most.given.items()]
    parts += [" and ".join(limits)] if limits else []
    return " ".join(parts) + (f", {DIFFERENT[terms.different]}." if terms.different else ".")


def _limit(figure: str, bound: str, number: int) -> str:
    if figure == "depth":
        return f"at depth {number} or {'deeper' if bound == 'at least' else 'less'}"
    one, many = FIGURES[figure]
    if (bound, number) == ("at most", 0):
        return f"with no {one}"
    return f"{'in' if figure == 'rounds' else 'with'} {bound} {counted(number, one, many)}"
