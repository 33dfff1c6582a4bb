"""The buttons that answer the brood's questions."""

from functools import partial

from derelict.core import DIRECTIONS, Choose, Question, QuestionKind
from derelict.script import counted
from derelict.tactical.table import orders as said
from derelict.ui.play.buttons import Button, ButtonSet
from derelict.ui.tactical.play import buttons

from . import wording
from .order_picker import SEVERAL, BroodPicker

OTHERS = (said.Leave, said.Climb, said.Leap, said.Give, said.Drop)


def buttons_for(picker: BroodPicker, question: Question) -> ButtonSet:
    if question.kind == QuestionKind.TURN and not picker.shortlist:
        view = picker.view
        idle = sum(piece.actions > 0 and piece.id != view.active for piece in view.brood())
        warning = f"{counted(idle, 'piece')} {'has' if idle == 1 else 'have'} not acted." * bool(idle)
        end = Button("End turn", "", picker.sender.end_turn, orders=(said.END_TURN,), intent="end_turn")
        return ButtonSet("", _actions(picker, question), end._replace(warning=warning), is_actions=True)
    usual = buttons.buttons_for(picker, question)
    if model := picker.arrival:
        ways = (
            one._replace(square=model.at + way) for one, way in zip(usual.buttons, DIRECTIONS, strict=True)
        )
        return ButtonSet(f"Point the way for {wording.the(model)} to face, and confirm", tuple(ways))
    return usual._replace(buttons=tuple(_explained(picker, one) for one in usual.buttons))


def _explained(picker: BroodPicker, button: Button) -> Button:
    """Say where an entry lies, or what a unit costs."""
    view, order = picker.view, next(iter(button.orders), None)
    if not isinstance(order, Choose):
        return button
    if picker.kind == QuestionKind.REINFORCE:
        entry = next(end for end in view.terrain.entries if end.square == order.choice)
        return button._replace(
            label=wording.entry_name(view, entry), detail=wording.entry_detail(view, entry)
        )
    if picker.kind in (QuestionKind.BUY, QuestionKind.SPECIALS):
        unit = view.rulebook.content.units[str(order.choice)]
        return button._replace(label=unit.name, detail=f"Costs {unit.cost:g}")
    return button


def _actions(picker: BroodPicker, question: Question) -> tuple[Button, ...]:
    prices = picker.planner.prices if picker.planner else {}

    def act(label: str, icon: str, does: str, why_not: str, *kinds: type) -> Button:
        found = tuple(order for order in prices if isinstance(order, kinds))
        cost = min((prices[order] for order in found), default=0)
        pick, detail = partial(picker.pick, found), does if found else why_not
        return Button(label, icon, pick, detail, bool(found), orders=found, cost=cost)

    def aimed(button: Button, mode: str) -> Button:
        return button._replace(press=partial(picker.aim, mode), is_lit=picker.mode == mode)

    why_not = "Only a model aboard, with a point, can turn"
    face = act("Face", "compass_outline", buttons.DOES["Face"], why_not, said.Turn)
    shoot = act("Shoot", "crosshairs", "Pick a target", "It has no shot from here", said.Shoot)
    why_not = "Nothing is straight ahead: pick a marine to go and assault him"
    assault = act("Assault", "sword", buttons.DOES["Assault"], why_not, said.Assault)
    why_not = wording.NO_CONVERTING if picker.is_blip else "Only a blip converts"
    convert = act("Convert", "radar", "Turn the blip into models, out of sight", why_not, said.Convert)
    why_not = "It has no leap, ladder, object or exit to use"
    other = act("Other", "dots_horizontal_circle", "Leaps, ladders, objects and exits", why_not, *OTHERS)
    why_not = "No door is within its reach"
    door = act("Door", "door_sliding", "Open or close a door", why_not, said.Open, said.Close)
    has_group = sum(piece.actions > 0 for piece in picker.view.brood()) > 1 and picker.model is not None
    several = Button(
        "Send several",
        "account_multiple",
        picker.pick_several,
        "Pick a group, and send it along one route" if has_group else "Fewer than two pieces have points",
        has_group,
        picker.mode == SEVERAL,
        intent="advance",
    )
    finish = Button(
        "Finish for me",
        "robot",
        partial(picker.sender.give, said.DELEGATE),
        "The automatic brood plays the rest of this turn",
        said.DELEGATE in question.orders,
        intent="follow",
        warning="The automatic brood plays the rest of this turn, and that cannot be undone.",
    )
    return (
        face._replace(press=picker.face, is_lit=picker.pinned is not None),
        aimed(shoot, "shoot"),
        aimed(assault, "melee"),
        convert,
        buttons.listed(picker, other),
        door._replace(intent="batter"),
        several,
        finish,
        *buttons.cards_button(picker, question),
    )
