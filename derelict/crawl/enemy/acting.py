"""What a revealed enemy does with its actions."""

from collections.abc import Sequence

from derelict.core import ENEMIES, Play
from derelict.crawl import command, moving, triggers, warned_attacks
from derelict.crawl.combat import aiming, melee, overwatch, shooting
from derelict.crawl.combat.stakes import ComingAttack
from derelict.crawl.enemy import actions as enemy_actions
from derelict.crawl.enemy import behaviour, blips
from derelict.crawl.enemy.attacks import EnemyAttack
from derelict.crawl.enemy.deciding import Activation, Decider, Decision
from derelict.crawl.enemy.routes import Routes
from derelict.crawl.table import Model, State
from derelict.crawl.table.space import obstacles, watchers
from derelict.crawl.table.values import is_helpless, move_of

MOST_INTERRUPTIONS = 50
"""Rules that keep changing things before an attack must not keep an enemy choosing for ever."""


def spring_ambush(state: State, enemies: list[str]) -> Play[None]:
    """An ambush: enemies that have just been placed meet overwatch, and take one action each."""
    if enemies:
        state.transient.ambushes += 1
        yield from blips.meet_overwatch(state, enemies)
        for enemy in enemies:
            yield from act(state, enemy, 1)
        state.transient.ambushes -= 1


def act(state: State, name: str, actions: int, steps: int | None = None) -> Play[None]:
    """Finish a blip's move, if one is under way with so many steps left, and then spend some actions."""
    so_far = Activation(actions)
    if model := _able(state, name):
        behaviour.rouse_if_gathered(state, model)
        if steps is not None:
            yield from _finish_move(state, model, steps, so_far)
    for _ in range(actions + MOST_INTERRUPTIONS):
        if not (model := _able(state, name)):
            break
        if chosen := enemy_actions.has_any(state, model) and enemy_actions.choose(state, model, so_far):
            yield from _take_action(state, model, chosen, so_far)
        elif not (so_far.actions and (yield from _spend_action(state, model, so_far))):
            break
    if so_far.has_held_back and (model := state.models.get(name)):
        behaviour.count_turn(state, model, has_attacked=so_far.has_attacked)


def _able(state: State, name: str) -> Model | None:
    """The enemy, unless it is gone, helpless, or preparing an attack that it has warned of."""
    model = state.models.get(name)
    if model is None or (state.delays and warned_attacks.is_preparing(state, name)):
        return None
    return None if name in state.statuses and is_helpless(state, model) else model


def _decider(state: State, model: Model, so_far: Activation, steps: int | None = None) -> Decider:
    steps = move_of(state, model) if steps is None else steps
    return Decider(state, model, steps, so_far, spare_lures=state.transient.ambushes > 0)


def _take_action(
    state: State, model: Model, chosen: "enemy_actions.EnemyAction", so_far: Activation
) -> Play[None]:
    if (yield from enemy_actions.take(state, model, chosen)):
        so_far.taken.add((chosen.owner.path, chosen.name))
        so_far.actions -= chosen.action.costs.actions
        so_far.has_attacked |= chosen.is_on_a_squad
        yield from _has_acted(state, model.id, "use")


def _spend_action(state: State, model: Model, so_far: Activation) -> Play[bool]:
    """Attack, unjam or move. Tells whether there was anything to do."""
    decision = _decider(state, model, so_far).decide()
    so_far.has_held_back |= decision.holds_back
    if decision.attack:
        if not (yield from _attack(state, model.id, decision.attack, so_far)):
            return True
        verb = "melee" if decision.attack.weapon is None else "shoot"
    elif model.jammed:
        yield from shooting.unjam(state, model.id, model.id)
        verb = "unjam"
    elif decision.squares:
        if (yield from moving.start_move(state, model.id)):
            yield from _move(state, model.id, decision, so_far)
        verb = "move"
    else:
        return False
    so_far.actions -= 1
    yield from _has_acted(state, model.id, verb)
    return True


def _has_acted(state: State, name: str, verb: str) -> Play[None]:
    """Only the enemy's own rules hear of its actions."""
    if "action_taken" in state.fixtures().listening and (model := state.models.get(name)):
        yield from triggers.trigger_own(state, "action_taken", model, model, verb=verb)


def _finish_move(state: State, model: Model, steps: int, so_far: Activation) -> Play[None]:
    decider = _decider(state, model, so_far, steps)
    if decider.behaviour is not behaviour.PLAIN and (decision := decider.decide()).purpose != "hunts":
        so_far.has_held_back |= decision.holds_back
        yield from _move(state, model.id, decision, so_far)
    elif model.arms and not so_far.actions:
        yield from walk(state, model.id, Routes(state).retreat(model.at, steps))
    elif decider.is_in_position(model.at) or not (decision := decider.advance()).squares:
        yield from _free_melee(state, model.id, so_far)
    else:
        yield from _move(state, model.id, decision, so_far)


def _move(state: State, name: str, decision: Decision, so_far: Activation) -> Play[None]:
    so_far.has_backed_off |= decision.purpose == "keeps_away" and decision.holds_back
    if (yield from walk(state, name, decision.squares)) and decision.purpose in ("hunts", "seeks"):
        yield from _free_melee(state, name, so_far)


def walk(state: State, name: str, squares: Sequence[int]) -> Play[bool]:
    """Step along a path under overwatch fire. Tells whether the enemy is still free to attack."""
    trail = [state.models[name].at]
    for square in squares:
        # A rule or a commanded marine may have blocked the way since it was planned.
        if square in obstacles(state) or square in state.roster().prey().solid:
            break
        was_unseen = state.rulebook.asks_on_sighting and not watchers(state, trail[-1])
        yield from moving.step(state, name, square)
        if moving.is_at(state, name, square):
            yield from overwatch.fire_on(state, name)
        if was_unseen:
            yield from command.on_sighting(state, [name])
        if not moving.is_at(state, name, square):
            return False
        trail.append(square)
        if name in state.statuses and not _able(state, name):
            break
    moving.settle(state, name, trail)
    return True


def _free_melee(state: State, name: str, so_far: Activation) -> Play[None]:
    if not (model := _able(state, name)) or not _is_next_to_anything(state, model.at):
        return
    if attack := _decider(state, model, so_far, 0).free_melee():
        yield from _attack(state, name, attack, so_far)


def _is_next_to_anything(state: State, square: int) -> bool:
    return square in state.roster().prey().beside or not obstacles(state).isdisjoint(
        state.hulk.neighbours[square]
    )


def _attack(state: State, name: str, attack: EnemyAttack, so_far: Activation) -> Play[bool]:
    """Overwatch and command points come first. Tells whether the attack could still be made after them."""
    model, victim = state.models[name], state.piece(attack.target)
    assert victim is not None and victim.at is not None
    events_before = len(state.transient.events)
    yield from overwatch.fire_on(state, name, is_attacking=isinstance(victim, Model))
    if isinstance(victim, Model):
        yield from command.before_attack(state, ComingAttack(name, attack.target, attack.weapon))
    # If nothing has changed, giving up would only have the same attack chosen again.
    if len(state.transient.events) > events_before and not _is_still_possible(
        state, model, attack, victim.at
    ):
        return False
    so_far.has_attacked |= isinstance(victim, Model)
    if attack.weapon is None:
        yield from melee.fight(state, name, attack.target)
    else:
        yield from shooting.fire_at_will(state, name, attack.weapon, attack.target)
    return True


def _is_still_possible(state: State, model: Model, attack: EnemyAttack, square: int) -> bool:
    victim = state.piece(attack.target)
    if not moving.is_at(state, model.id, model.at) or not _able(state, model.id):
        return False
    if victim is None or victim.at != square:
        return False
    return not attack.weapon or aiming.Aim(state, ENEMIES).can_hit(
        state.rulebook.content.weapons[attack.weapon], model.at, square
    )
