"""Shows what content's rules do: warnings, statuses, bursts, pushes, thefts and escapes."""

from derelict.core import NORTH, Event, range_between
from derelict.crawl.previews import danger
from derelict.crawl.previews.rules_in_play import leader_aboard
from derelict.crawl.table import Model, View, events
from derelict.ui.art import mod_art, palette
from derelict.ui.play.animator import BaseAnimator
from derelict.ui.play.board import effects
from derelict.ui.play.board.layer import middle
from derelict.ui.play.feed import Toast
from derelict.ui.play.looks import ENEMY_TEXT

BANNER_ROWS = 3
"""So many rows above a leader are brought into view, so that the banner does not hide it."""


class RuleAnimator(BaseAnimator[View]):
    """The part of a Derelict game's animator that shows enemies' tricks."""

    _actor: str | None = None
    """Who last attacked or used an action, and so is behind any push."""
    _killed: Model | None = None

    def _is_death(self, event: Event) -> bool:
        return super()._is_death(event) and not isinstance(event, events.Escaped)

    def _record(self, event: Event, view: View) -> None:
        super()._record(event, view)
        match event:
            case events.Used(model=actor) | events.Contested(attacker=actor) | events.WarningLanded(by=actor):
                self._actor = actor or self._actor
            case events.Activated() | events.StageBegan() | events.SectionLaid():
                self._actor = None
            case events.Killed(model=model):
                self._killed = model

    def _animate_models(self, event: Event, view: View) -> None:
        super()._animate_models(event, view)
        board = self.board
        match event:
            case events.Escaped(model=model):
                board.camera.show(model.at)
                self._vanish(view, model, palette.SECONDARY)
                board.play(effects.ripple(middle(model.at), palette.SECONDARY, 1.6), 0.6)
                self._float(f"{model.name} gets away", ENEMY_TEXT, model.at)
            case events.StatusGiven() if event.model in view.models:
                self._give_status(event, view, view.models[event.model])
            case events.StatusEnded() if (freed := view.models.get(event.model)) and freed.side >= 0:
                name = view.rulebook.content.statuses[event.status].name
                self._float(f"Not {name.lower()}", palette.SECONDARY, freed.at)
            case events.Displaced() if actor := view.models.get(self._actor or ""):
                self._push(event, actor)
            case events.RuleFired(path=path) if self._killed and danger.harms_on_death(
                view, self._killed, path
            ):
                colour = view.rulebook.content.units[self._killed.unit].figure.colour or palette.ICHOR
                board.play(effects.blast(middle(self._killed.at), 0.9), 0.5)
                board.play(effects.ripple(middle(self._killed.at), colour, 3), 0.7)
                board.shake()
                self._float("Bursts", palette.DANGER, self._killed.at)
                self.sound("blast")

    def _give_status(self, event: events.StatusGiven, view: View, model: Model) -> None:
        status = view.rulebook.content.statuses[event.status]
        if event.status in view.rulebook.content.units[model.unit].statuses:
            return
        self.board.play(effects.ripple(middle(model.at), status.colour, 1.5), 0.6)
        self._float(status.name, status.colour, model.at)
        held = event.statuses[-1]
        if model == leader_aboard(view) and held.giver == model.id and held.last_round is None:
            self._present(model, Toast(status.name, status.colour, 1.8, detail=status.text or model.name))
            self.sound("roar", view.rulebook.content.units[model.unit].sound)
        else:
            self.sound("hiss")

    def _push(self, event: events.Displaced[Model], actor: Model) -> None:
        model = event.model
        if not self.board.reduced_motion:
            self.board.play(effects.streak(middle(event.origin), middle(model.at), palette.LAMP), 0.45)
        if actor.id != model.id:
            is_pull = range_between(actor.at, model.at) <= range_between(actor.at, event.origin)
            self._float("Dragged" if is_pull else "Knocked back", palette.DANGER, model.at)
            self.sound("melee" if is_pull else "hit")

    def _animate_objects(self, event: Event, view: View) -> None:
        super()._animate_objects(event, view)
        board = self.board
        match event:
            case events.Warned(delays=[*_, warning]) if warning.marked:
                board.camera.show(*warning.marked)
                for square in warning.marked:
                    board.play(effects.ripple(middle(square), palette.HAZARD, 0.9), 0.6)
                self.feed.tell(f"{warning.label} will land on the marked squares", palette.HAZARD)
            case events.WarningLanded(squares=squares) if squares:
                board.camera.show(*squares)
                for square in squares:
                    board.play(effects.blast(middle(square), 0.4), 0.5)
                board.shake()
                self._float(event.label, palette.HAZARD, squares[len(squares) // 2])
            case events.WarningStopped():
                for warning in (one for one in view.delays if one.marked and one not in event.delays):
                    for square in warning.marked:
                        board.play(effects.fading_mark(middle(square)), 0.6)
                    self._float(
                        f"{event.label} stopped", palette.BOON, warning.marked[len(warning.marked) // 2]
                    )
            case events.TokenTaken(token=token) if thief := view.models.get(token.holder or ""):
                if thief.side < 0 and token.encounter:
                    item = view.encounter(token)
                    face = mod_art.subject(item.image, item.icon)
                    board.camera.show(thief.at)
                    board.play(effects.spent_token(face, item.colour, middle(thief.at)), 0.6)
                    self._float(f"Stolen: {item.name}", palette.WARNING, thief.at)
                    self.sound("refuse")

    def _announce(self, event: Event, view: View, seconds: float) -> None:
        super()._announce(event, view, seconds)
        if isinstance(event, events.ModelPlaced) and event.model.unit == view.rulebook.enemies.leader:
            self.board.shake()

    def _present(self, leader: Model, banner: Toast) -> None:
        self.feed.banner = banner
        self.board.camera.show(leader.at + BANNER_ROWS * NORTH, leader.at)
        self.board.shake()
