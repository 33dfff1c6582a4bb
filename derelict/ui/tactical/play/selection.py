"""Which marine is selected when a new question comes."""

from derelict.core import Question, QuestionKind
from derelict.core.orders import Shoot
from derelict.tactical.table import Model, View, sight
from derelict.tactical.table.orders import Assault


def next_to_act(view: View, question: Question, selected: str | None) -> str | None:
    marines = view.marines(question.player)
    if question.kind != QuestionKind.TURN:
        enemy = view.models.get(question.model or "")
        seeing = sight.watchers(view, enemy.at) if enemy else []
        marines.sort(
            key=lambda one: (
                not one.jammed,
                one not in seeing,
                enemy and view.terrain.range(one.at, enemy.at),
            )
        )
    elif any(one.id == selected and _may_go_on(view, question, one) for one in marines):
        return selected
    else:
        # The head of a file comes first, since those behind him cannot walk yet.
        friends = {one.at for one in view.marines()}
        marines.sort(
            key=lambda one: (
                not one.actions,
                one.overwatch or one.guard,
                one.id != view.active,
                one.at + one.facing in friends,
            )
        )
    return marines[0].id if marines else None


def _may_go_on(view: View, question: Question, marine: Model) -> bool:
    """Tell whether the next press could well be meant for this marine, so that he stays selected."""
    attacks = (one for one in question.orders if isinstance(one, Shoot | Assault) and one.model == marine.id)
    has_enemy = any(one.target in view.models for one in attacks)
    is_set = marine.overwatch or marine.guard
    return view.commanded == marine.id or (not is_set and (marine.actions > 0 or has_enemy))
