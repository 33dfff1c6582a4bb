"""What killed a model, read from the events before its death."""

from derelict.core import AnyModel, BaseView, Dice, Event, events, faces
from derelict.script.narration import called
from derelict.session.rule_sets import rule_set_of
from derelict.session.tracing import owner_of

VERBS = {"shot": "Shot by", "melee": "Cut down by", "psychic": "Mind broken by", "hazard": "Caught by"}


class CauseOfDeath:
    """Follows a game's events, so that it can say what killed a model."""

    def __init__(self) -> None:
        self._contest: events.Contested | None = None
        self._other = self._status = ""
        self._mishap: tuple[str, str] | None = None

    def follow(self, event: Event, view: BaseView) -> None:
        """Take note of an event that the view does not have yet."""
        if mishap := rule_set_of(view.rulebook).story.mishap(event):
            self._mishap = mishap
        match event:
            case events.Contested():
                self._contest = event
            case events.Hurt(model=model) if model.hits:
                self._contest = None
            case events.Used():
                self._contest, self._other = None, f"Killed by {called(view, event.model)}: {event.label}"
            case events.RuleFired():
                owner = owner_of(event, view.rulebook)
                self._status = owner if event.path.startswith("statuses.") else ""
                self._other = owner if self._status else f"Killed by {owner}"
            case events.Stepped() | events.StageBegan():
                self._contest, self._other, self._mishap = None, "", None

    def of(self, victim: AnyModel) -> str:
        """Returns the cause as a short sentence with no full stop."""
        contest = self._contest
        if self._mishap and self._mishap[0] == victim.id:
            return f"Killed by {self._mishap[1]}"
        if contest and contest.defender == victim.id and contest.hits:
            dice = _dice(contest.attack, contest.defense)
            name = contest.attacker_name
            return f"{name}{dice}" if name == self._status else f"{VERBS[contest.kind]} {name}{dice}"
        if contest and contest.attacker == victim.id and contest.hits_back:
            dice = _dice(contest.defense, contest.attack)
            return f"Struck back by {contest.defender_name}{dice}"
        return self._other or "Lost to the hulk"


def _dice(*rolls: Dice) -> str:
    winning, losing = (faces(tuple(sorted(roll, reverse=True))) for roll in rolls)
    return f": {winning} against {losing}" if losing else f": {winning}" if winning else ""
