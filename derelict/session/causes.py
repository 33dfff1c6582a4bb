"""What killed a model, read from the events before its death."""

from typing import NamedTuple

from derelict.core import AnyModel, BaseView, Dice, Event, events, faces, highest_first
from derelict.script.narration import called
from derelict.script.prose import a
from derelict.session.rule_sets import rule_set_of
from derelict.session.tracing import owner_of

VERBS = {"shot": "Shot by", "melee": "Cut down by", "psychic": "Mind broken by", "hazard": "Caught by"}


class Cause(NamedTuple):
    """What has just struck a model."""

    sentence: str
    """It is short, and has no full stop."""
    phrase: str = ""
    """Such as "a booby trap" or "while poisoned". It is empty if there is nothing to name."""
    by: AnyModel | None = None


UNKNOWN = Cause("Lost to the hulk")


class CauseOfDeath:
    """Follows a game's events, so that it can say what killed a model."""

    def __init__(self) -> None:
        self._blows: dict[str, Cause] = {}
        self._other = UNKNOWN
        self._status = ""
        """The name of the status whose rule last began to run, if it was one."""

    def follow(self, event: Event, view: BaseView) -> None:
        """Take note of an event that the view does not have yet."""
        match event:
            case events.Contested():
                self._contested(event, view)
            case events.Hurt(model=model) if model.hits:
                self._blows.pop(model.id, None)
            case events.Used():
                self._blows, self._other = {}, Cause(f"Killed by {called(view, event.model)}: {event.label}")
            case events.RuleFired():
                owner = owner_of(event, view.rulebook)
                self._status = owner if event.path.startswith("statuses.") else ""
                self._other = self._cause("Killed by", owner)
            case events.Stepped() | events.StageBegan():
                self._blows, self._other = {}, UNKNOWN
        if mishap := rule_set_of(view.rulebook).story.mishap(event):
            self._blows[mishap[0]] = Cause(f"Killed by {mishap[1]}", mishap[1])

    def of(self, victim: AnyModel) -> Cause:
        return self._blows.get(victim.id, self._other)

    def _contested(self, contest: events.Contested, view: BaseView) -> None:
        if contest.hits:
            dice, by = _dice(contest.attack, contest.defense), view.models.get(contest.attacker or "")
            self._blows[contest.defender] = self._cause(VERBS[contest.kind], contest.attacker_name, dice, by)
        if contest.hits_back and contest.attacker:
            dice, by = _dice(contest.defense, contest.attack), view.models.get(contest.defender)
            self._blows[contest.attacker] = self._cause("Struck back by", contest.defender_name, dice, by)

    def _cause(self, verb: str, name: str, dice: str = "", by: AnyModel | None = None) -> Cause:
        if name == self._status:
            return Cause(f"{name}{dice}", f"while {name.lower()}", by)
        return Cause(f"{verb} {name}{dice}", a(name.lower()), by)


def _dice(*rolls: Dice) -> str:
    winning, losing = (faces(highest_first(roll)) for roll in rolls)
    return f": {winning} against {losing}" if losing else f": {winning}" if winning else ""
