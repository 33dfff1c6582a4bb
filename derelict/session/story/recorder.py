"""Reading a game's events for its story."""

from collections import Counter

from derelict.core import ENEMIES, AnyModel, BaseView, Event, range_between
from derelict.core import events as on
from derelict.script import counted
from derelict.script.prose import a, all_of
from derelict.script.story import PointKind
from derelict.session.causes import CauseOfDeath
from derelict.session.rule_sets import rule_set_of
from derelict.session.story.parts import Death, MarinePath, Rescue, Story, Threat, TurningPoint

MANY_KILLS = 3
"""So many kills by one marine in one round are a turning point."""
FEW_STEPS = 8
"""Each step of a goal is a turning point, if it has no more than these."""


class StoryRecorder:
    """Is shown each event of a game with the view before it, and then gives the story."""

    def __init__(self, view: BaseView) -> None:
        self._rule_set = rule_set_of(view.rulebook)
        self._rules = self._rule_set.story
        self._routes: dict[str, tuple[int, list[int]]] = {}
        self._deaths: dict[str, Death] = {}
        self._rescues: list[Rescue] = []
        self._threat: dict[int, Threat] = {}
        self._points: list[TurningPoint] = []
        self._cause = CauseOfDeath()
        self._kills = Counter[str]()
        """The kills of this round, by the marine's name."""
        self._done: dict[int, int] = {}
        """The furthest that each goal has come, by its place."""
        self._user: str | None = None
        """The model whose action is running."""
        self._mover: int | None = None
        """The square of the marine who last did something."""

    def see(self, event: Event, view: BaseView) -> None:
        if note := self._rules.note(event, view):
            self._add(view, *note)
        self._cause.follow(event, view)
        if isinstance(event, on.ModelChanged | on.Departed) and event.model.is_marine:
            self._follow(event.model, view)
        match event:
            case on.StageBegan():
                self._take_stock(view, is_round_over=event.round != view.round)
            case on.Activated():
                self._note_goals(view)
                self._user = None
            case on.Used(model):
                self._user = model
            case on.Healed(model) if healer := view.models.get(self._user or ""):
                self._rescue(view, healer, model, f"{healer.name} patched {model.name} up.")
            case on.ModelPlaced(model) if model.side == ENEMIES:
                self._appeared(model, view)
            case on.Killed(model) if self._rules.is_death(event):
                self._killed(model, view)

    def story(self, view: BaseView) -> Story:
        self._take_stock(view, is_round_over=True)
        for model in view.fallen:
            if model.is_marine and model.id not in self._deaths:
                self._died(model, 0, "")
        return Story(
            view.hulk.sections,
            tuple(MarinePath(seat, tuple(squares)) for seat, squares in self._routes.values()),
            tuple(self._deaths.values()),
            tuple(dict.fromkeys(model.at for model in view.departed if model.is_marine)),
            tuple(self._rescues),
            tuple(self._threat.get(number + 1, Threat(0, 0)) for number in range(view.round)),
            tuple(self._points),
        )

    def _add(self, view: BaseView, kind: PointKind, text: str, at: int | None = None) -> None:
        self._points.append(TurningPoint(view.round, kind, text, at))

    def _follow(self, model: AnyModel, view: BaseView) -> None:
        _, squares = self._routes.setdefault(model.id, (model.side, [view.models.get(model.id, model).at]))
        if squares[-1] != model.at:
            squares.append(model.at)
        self._mover = model.at

    def _take_stock(self, view: BaseView, *, is_round_over: bool) -> None:
        self._note_goals(view)
        self._measure_threat(view)
        self._user, self._mover = None, None
        if is_round_over:
            for name, kills in self._kills.most_common(1):
                if kills >= MANY_KILLS:
                    has_died = any(one.name == name for one in view.fallen)
                    how = "in his last round" if has_died else "in one round"
                    self._add(view, "kills", f"{name} made {counted(kills, 'kill')} {how}.")
            self._kills.clear()

    def _measure_threat(self, view: BaseView) -> None:
        aboard = len(view.blips) + sum(model.side == ENEMIES for model in view.models.values())
        now = Threat(aboard, self._rules.gathering(view))
        self._threat[view.round] = max(now, self._threat.get(view.round, now), key=sum)

    def _note_goals(self, view: BaseView) -> None:
        goals = self._rule_set.progress(view)
        for place, (label, done, needed) in enumerate(goals):
            if done <= self._done.setdefault(place, done):
                continue
            self._done[place] = done
            if done >= needed:
                self._add(view, "goal", f"Goal met: {label}.", self._mover)
            elif needed <= FEW_STEPS and self._mover is not None:
                self._add(view, "step", f"{label} ({done} of {needed}).", self._mover)

    def _called(self, enemy: AnyModel, view: BaseView) -> str:
        name = view.rulebook.content.units[enemy.unit].name.lower()
        return f"the {name}" if enemy.unit == self._rules.leader(view) else a(name)

    def _appeared(self, enemy: AnyModel, view: BaseView) -> None:
        if enemy.unit == self._rules.leader(view):
            self._add(view, "leader", f"Their leader, {self._called(enemy, view)}, showed itself.")
        elif not any(point.kind == "contact" for point in self._points):
            self._add(view, "contact", f"The first enemy showed itself, {self._called(enemy, view)}.")

    def _killed(self, model: AnyModel, view: BaseView) -> None:
        self._measure_threat(view)
        _, cause, killer = self._cause.of(model)
        if model.is_marine:
            if killer and killer.id == model.id:
                cause = "his own weapon"
            elif killer:
                cause = f"{killer.name}'s fire" if killer.is_marine else self._called(killer, view)
            self._died(model, view.round, cause)
        elif model.side == ENEMIES and killer and killer.is_marine:
            self._kills[killer.name] += 1
            self._note_rescue(killer, model, view)
        if model.side == ENEMIES and model.unit == self._rules.leader(view):
            leader = self._called(model, view)
            self._add(view, "leader_killed", f"{killer.name if killer else 'You'} brought down {leader}.")

    def _died(self, model: AnyModel, number: int, cause: str) -> None:
        """Notes a death. Those of one round share a turning point."""
        self._deaths[model.id] = Death(model.name, model.side, model.at, number, cause)
        names: dict[str, list[str]] = {}
        for death in self._deaths.values():
            if death.round == number:
                names.setdefault(death.how, []).append(death.name)
        text = " ".join(_fell(some, how) for how, some in names.items())
        self._points = [one for one in self._points if (one.round, one.kind) != (number, "death")]
        self._points.append(TurningPoint(number, "death", text))

    def _note_rescue(self, killer: AnyModel, enemy: AnyModel, view: BaseView) -> None:
        held = self._rules.held_by(view, enemy.id)
        marked = {square for delay in view.delays if delay.this == enemy.id for square in delay.marked}
        for friend in sorted(view.marines(), key=lambda one: (one.id not in held, one.side == killer.side)):
            if friend.id in held:
                peril = "had seized"
            elif friend.at in marked or range_between(friend.at, enemy.at) == 1:
                peril = "was about to strike"
            else:
                continue
            if friend.id != killer.id:
                text = f"{killer.name} killed {self._called(enemy, view)} that {peril} {friend.name}."
                self._rescue(view, killer, friend, text)
                return

    def _rescue(self, view: BaseView, by: AnyModel, saved: AnyModel, text: str) -> None:
        if by.is_marine and saved.is_marine and by.id != saved.id:
            self._rescues.append(Rescue(view.round, by.side, saved.side, text))
            self._add(view, "rescue", text)


def _fell(names: list[str], how: str) -> str:
    each = " each" if len(names) > 1 and how.startswith(("to a ", "to an ")) else ""
    return f"{all_of(names)}{each} fell {how}." if how else f"{all_of(names)} fell."
