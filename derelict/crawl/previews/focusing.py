"""What Focus would change, once the attack's rules have had their say."""

from typing import NamedTuple

from derelict.core import Question
from derelict.core.events import Contested, Rolled
from derelict.crawl.combat import fighters
from derelict.crawl.combat.stakes import FocusedContest
from derelict.crawl.previews.attack_rules import Forecast
from derelict.crawl.table import Model, View
from derelict.script import counted


class Harm(NamedTuple):
    """What one result of a contest would do to each side, in words. No harm is an empty string."""

    dealt: str
    taken: str
    is_unsure: bool


def change(view: View, question: Question) -> str:
    """Says what Focus would do, such as "turns a miss into a kill". It is empty if that is nothing."""
    stakes = question.stakes
    if not isinstance(stakes, FocusedContest):
        is_jam = isinstance(question.about, Rolled) and question.about.purpose == "unjam"
        return "clears the jam" if is_jam else "turns a failure into a success"
    changes, is_unsure = [], False
    for before, after in stakes.results:
        was, will_be = _harm(view, stakes, before), _harm(view, stakes, after)
        is_unsure |= was.is_unsure or will_be.is_unsure
        changes += _differences(was, will_be, is_attacker=before.attacker == question.model)
    changes += ["avoids the jam"] * stakes.saves_a_jam
    if is_unsure:
        return " and ".join(dict.fromkeys(changes)) + ", unless a rule steps in" if changes else "may help"
    return " and ".join(dict.fromkeys(changes))


def _differences(was: Harm, will_be: Harm, *, is_attacker: bool) -> list[str]:
    given, suffered = ((was.dealt, will_be.dealt), (was.taken, will_be.taken))[:: 1 if is_attacker else -1]
    found = []
    if suffered[0] != suffered[1]:
        spared = "saves his life" if suffered[0] == "a kill" else f"spares him {suffered[0]}"
        is_plain = suffered[0] == "a kill" or not suffered[1]
        found.append(spared if is_plain else f"turns {suffered[0]} on him into {suffered[1]}")
    if given[0] != given[1]:
        found.append(f"turns {given[0] or 'a miss'} into {given[1] or 'a miss'}")
    return found


def _harm(view: View, stakes: FocusedContest, result: Contested) -> Harm:
    victim, attacker = view.piece(result.defender), view.models.get(result.attacker or "")
    assert isinstance(victim, fighters.Victim)
    defender = fighters.defender(view, victim)
    forecast = Forecast(view, result.kind, stakes.attacker, defender, is_repeated=True)
    last = "a kill" if isinstance(victim, Model) else "a break"
    dealt = _in_words(forecast.landed(result.hits), defender.hits, last)
    taken = _in_words(forecast.landed_back(result.hits_back), attacker.hits, "a kill") if attacker else ""
    return Harm(dealt, taken, bool(forecast.unsure))


def _in_words(hits: int, left: int, last: str) -> str:
    if not hits:
        return ""
    return last if hits >= left else "a hit" if hits == 1 else counted(hits, "hit")
