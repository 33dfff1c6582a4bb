"""The marines whom a shot of their own side could hurt."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from derelict.catalog import Schema
from derelict.core import ENEMIES, Order
from derelict.core.orders import Shoot
from derelict.crawl import context as contexts
from derelict.crawl import triggers
from derelict.crawl.combat import aiming, shooting
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.definitions.rules import Trigger
from derelict.crawl.table import Model, View
from derelict.crawl.table.orders import Burst
from derelict.script import Owner, Target
from derelict.script.flow import Run
from derelict.script.knowledge import is_hidden
from derelict.script.prose import all_of

MOST_NAMED = 2
HARMFUL = ("attack", "hurt", "kill", "shoot")
"""The effects that harm their targets."""
HINDERING = ("push", "pull", "steal", "give_status")


class FriendlyFire(NamedTuple):
    """The marines that a shot could hurt, and what would hurt them."""

    marines: list[Model]
    source: str | None = None
    """What the shot could set off. With None, it is the weapon's own fire."""

    def __str__(self) -> str:
        return self._sentence(all_of(marine.name for marine in self.marines))

    def in_brief(self) -> str:
        """A crowd is counted rather than named, so that a prompt keeps to one line."""
        return self._sentence(f"{len(self.marines)} marines") if len(self.marines) > MOST_NAMED else str(self)

    def _sentence(self, names: str) -> str:
        if self.source is None:
            return f"The fire would catch {names}"
        return f"It could set off the {self.source.lower()} and catch {names}"


def of_order(view: View, order: Order) -> list[FriendlyFire]:
    if not isinstance(order, Shoot | Burst):
        return []
    model, weapon = view.models[order.model], view.rulebook.content.weapons[order.weapon]
    marks = [order.target, order.second] if isinstance(order, Burst) else [order.target]
    squares = [at for mark in marks if (at := shooting.square_of(view, mark)) is not None]
    return _distinct(risk for at in squares for risk in of_shot(view, model, weapon, at))


def warning(view: View, order: Order) -> str:
    return ". ".join(map(str, of_order(view, order)))


def of_shot(view: View, shooter: Model, weapon: Weapon, target: int) -> list[FriendlyFire]:
    risks = [FriendlyFire(_marines_in_section(view, target))] if "persistent" in weapon.traits else []
    if triggers.has_listeners(view, "shot_enters") or triggers.has_listeners(view, "shot_leaves"):
        caught = aiming.caught_squares(view, weapon, shooter.at, target)
        struck = shooting.struck_tokens(view, weapon, caught, shooter.side)
        for when, at in shooting.shot_triggers(view, shooter.at, target, struck):
            for owner in triggers.listeners(view, when, at, shooter.side):
                risks.append(
                    FriendlyFire(_harmed_by(contexts.Context(view, owner, shooter), owner, when), owner.title)
                )
    if "destroyed" in view.fixtures().listening:
        risks += _of_deaths(view, shooter, aiming.caught_squares(view, weapon, shooter.at, target))
    return _distinct(risk for risk in risks if risk.marines)


def _of_deaths(view: View, killer: Model, squares: list[int]) -> Iterator[FriendlyFire]:
    """What the enemies on some squares would do to marines as they die."""
    for model in (view.models[view.standing[at]] for at in squares if at in view.standing):
        for owner in triggers.owners_of(view, model) if model.side == ENEMIES else ():
            if "destroyed" in owner.holder.triggered:
                yield FriendlyFire(
                    _harmed_by(contexts.Context(view, owner, killer), owner, "destroyed"), model.name
                )


def _distinct(risks: Iterable[FriendlyFire]) -> list[FriendlyFire]:
    return list({str(risk): risk for risk in risks}.values())


def _marines_in_section(view: View, square: int | None) -> list[Model]:
    section = view.section_of(square)
    return [one for one in view.marines() if section is not None and view.section_of(one.at) == section]


def _harmed_by(context: "contexts.Context", owner: "triggers.RuleOwner", when: Trigger) -> list[Model]:
    """The marines whom an owner's rules for a trigger might harm, whatever the dice show."""
    parts = list(parts_run(context.view, owner, [name for name, _ in owner.holder.triggered[when]]))
    words = {getattr(part, "word", None) for part in parts}
    harmed = {one.id for one in _marines_in_section(context.view, context.square) if "ignite" in words}
    targets = [vars(part)["target"] for part in parts if getattr(part, "word", None) in HARMFUL]
    if any(target.named == "the_target" for target in targets):
        targets += [part for part in parts if isinstance(part, Target) and not part.named]
    harmed.update(piece for target in targets for piece in context.preview(target))
    return [marine for marine in context.view.marines() if marine.id in harmed]


def parts_run(view: View, owner: "Owner", rules: Iterable[str]) -> Iterator[Schema]:
    """Every word of some rules, and of those that they run, as far as the players know them."""
    holder, names = owner.holder, list(rules)
    for name in names:
        if is_hidden(view, f"{owner.path}.rules.{name}"):
            continue
        for path, part in holder.parts:
            if path[:3] == ("rules", name, "do"):
                yield part
                if isinstance(part, Run) and part.rule in holder.rules and part.rule not in names:
                    names.append(part.rule)
