"""Playing in the terminal: a text map, a narration, and typed orders."""

import sys
from collections.abc import Callable, Iterable
from itertools import groupby
from time import monotonic
from typing import Protocol

from derelict import bots
from derelict.bots.simulator import bot_orders
from derelict.cli import terminal_advance
from derelict.cli.output import complain, say
from derelict.cli.terminal_reload import TerminalReload
from derelict.cli.terminal_saving import how_to_go_on, save_to, tell_of_saving
from derelict.core import (
    DIRECTION_NAMES,
    MOST_PLAYERS,
    BaseView,
    Choose,
    Event,
    IllegalOrder,
    Order,
    Question,
    QuestionKind,
    square_name,
)
from derelict.core.events import StageBegan
from derelict.core.orders import END_TURN, Action, Use
from derelict.expedition.texts import rules_text
from derelict.script import game_counter
from derelict.script.lessons import lesson_in
from derelict.session import codes, failures, folders, records, service
from derelict.session.autosaver import Autosaver
from derelict.session.clock import Clock
from derelict.session.content import Content, load_content
from derelict.session.expedition import is_boarding
from derelict.session.game import Game
from derelict.session.order_text import find_order
from derelict.session.recap import log_of
from derelict.session.replays import Replay
from derelict.session.rule_sets import Root, rule_set_of
from derelict.session.story import story_of
from derelict.session.text_map import text_map

HELP = (
    "Type an order, or: ? (list the orders), advance, advance SQUARE, hint, map, undo, save, save FILE, quit."
)
HASTY = 0.5
"""Enter alone is dropped if it comes within these seconds of a question that has changed hands."""
RECALLED_LINES = 20
SHORT_LIST = 24
SEATS = {str(seat + 1): seat for seat in range(MOST_PLAYERS)}
BYTE_ORDER_MARK = "\ufeff"


class Keeper(Protocol):
    """What keeps the game in play safe."""

    game: Game

    def keep_up(self, *, wait: bool = False) -> None: ...

    def follow(self, game: Game) -> None: ...


def play(
    game: Game, bot: str | None, reloader: TerminalReload | None = None, content: Content | None = None
) -> None:
    """Plays a game in the terminal. It is autosaved as in the window, unless a bot plays it."""
    autosaver = Autosaver(game, complain, is_trial=bool(reloader) and game.is_staged)
    with failures.reported("In the terminal", lambda: autosaver.game):
        seen = _open(game, reloader, with_maps=bool(bot))
        if bot:
            _narrate_bot(game, seen, bot, reloader)
        else:
            say(f"{HELP} Type `again` to start from the beginning." if reloader else HELP)
            _play_and_keep(autosaver, reloader)
        if autosaver.game.over:
            _show_result(autosaver.game)
            if not bot and (best := records.new_best(autosaver.game)):
                say(f"{best}.")
            if not bot:
                show_commendations((content or load_content()).definitions, autosaver.game.digest())
            if code := codes.of_game(autosaver.game):
                say(f"A friend gets the same game with: derelict play --code {code}")


def play_boarding(
    keeper: Keeper, bot: str | None, tracer: TerminalReload | None, save: Callable[[str], None]
) -> None:
    """Plays a game that is kept and saved as part of an expedition."""
    game = keeper.game
    seen = _open(game, tracer, with_maps=bool(bot))
    if bot:
        _narrate_bot(game, seen, bot, tracer)
    else:
        say(HELP)
        _ask_and_play(keeper, tracer, save)
    if game.over:
        _show_result(game)


def show_commendations(content: Root, finished: str) -> None:
    for one in service.read().brought_by(content, finished):
        say(f"You earn a commendation: {one.name}. {' '.join(rules_text(content, one))}")


def _narrate_bot(game: Game, seen: BaseView, bot: str, reloader: TerminalReload | None) -> None:
    for order, events in bot_orders(game, bot):
        say(f"> {order}")
        _tell(seen, events, reloader, with_maps=True)


def watch(replay: Replay) -> None:
    seen = _open(replay.game, None, with_maps=True)
    while order := replay.next_order():
        say(f"> {order}")
        _tell(seen, replay.game.apply(order), None, with_maps=True)
    if replay.game.over:
        _show_result(replay.game)
    else:
        say(f"\n{text_map(seen)}\n\nThe game was saved here, in round {replay.game.round}.")


def _play_and_keep(autosaver: Autosaver, reloader: TerminalReload | None) -> None:
    try:
        _ask_and_play(autosaver, reloader, lambda name: _save(autosaver.game, name))
    finally:
        if autosaver.keep_now() and autosaver.latest and not autosaver.game.over:
            say(f"The game is kept. {how_to_go_on(autosaver.latest)}")


def _open(game: Game, reloader: TerminalReload | None, *, with_maps: bool = False) -> BaseView:
    before, events = game.opening
    seen: BaseView = before.view()
    report = rule_set_of(seen.rulebook).text_report
    briefing = " ".join(filter(None, report.briefing(seen)))
    say(f"{seen.rulebook.scenario.name}, seed {game.setup.seed}. {briefing}\n{report.LEGEND}\n")
    for line in log_of(game)[-RECALLED_LINES:]:
        say(line)
    _tell(seen, events, reloader, with_maps=with_maps)
    return seen


def _ask_and_play(autosaver: Keeper, reloader: TerminalReload | None, save: Callable[[str], None]) -> None:
    game, is_new = autosaver.game, True
    hint: Order | str | None = None
    hands = None

    def give(order: Order) -> list[Event]:
        before, happened = game.view(), game.apply(order)
        _tell(before, happened, reloader)
        return happened

    advancing = terminal_advance.Advancing(give)
    while question := game.question:
        autosaver.keep_up(wait=True)
        view = game.view()
        game.clock.run(view, 0)
        if game.clock.has_run_out and question.kind == QuestionKind.TURN:
            say("Time is up.")
            is_new = _give(game, view, END_TURN, reloader)
            continue
        if plain := rule_set_of(view.rulebook).plain_answer(view, question):
            give(plain)
            continue
        if is_new:
            hint = None
            _show_question(view, question, game.clock)
        before, hands = hands, (question.player, view.turn)
        has_changed_hands = hands != before or (is_new and view.enemy_turn)
        asked_at = monotonic()
        try:
            line = (reloader.read if reloader else input)("> ").removeprefix(BYTE_ORDER_MARK).strip()
        except EOFError:
            break
        game = reloader.live_reload.game if reloader else game
        autosaver.follow(game)
        view, question = game.view(), game.question
        if question is None:
            break
        game.clock.run(view, monotonic() - asked_at)
        word, _, rest = line.partition(" ")
        is_new = False
        match word.lower():
            case "" if has_changed_hands and monotonic() - asked_at < HASTY and sys.stdin.isatty():
                say("That Enter came before the question could be read, so it does not count.")
                # A key that is held sends more, and those must not count either.
                hands = None
            case "quit" | "exit":
                break
            case "again" if reloader and not is_boarding(game):
                game, is_new = reloader.again(), True
                autosaver.follow(game)
                _open(game, reloader)
            case "?" | "help":
                say("\n".join([*_listed(view, question.orders), HELP]))
            case "hint":
                hint = _advise(game, view, question)
            case "advance":
                is_new = advancing.start(game, rest.strip())
            case _ if orders := terminal_advance.offered(view, question, line):
                is_new = advancing.give(game, orders)
            case "map":
                _show_board(view)
            case "undo":
                is_new = game.undo(SEATS.get(rest.strip()))
                say("Undone." if is_new else "There is nothing to undo: dice and draws cannot be taken back.")
            case "save":
                save(rest.strip().strip('"'))
            case _ if (risky := _risky(view, question, line)) and risky != hint:
                hint = risky
                say(f"{rule_set_of(view.rulebook).order_warning(view, risky)}. Enter alone gives the order.")
            case _:
                answer = line or hint or rule_set_of(view.rulebook).usual_answer(view, question)
                order = find_order(view, question, answer) if isinstance(answer, str) else answer
                if order and advancing.goes_on_after(question, order):
                    is_new = advancing.give(game, [order])
                else:
                    is_new = _give(game, view, answer, reloader)


def _advise(game: Game, view: BaseView, question: Question) -> Order | str | None:
    """Says the hint, and returns what Enter alone then gives."""
    order, reason, destination = bots.hint(game.setup.seed, question, view)
    given: Order | str = order
    if destination and isinstance(order, Action):
        given = f"move {order.model} {square_name(destination[0])} {DIRECTION_NAMES[destination[1]]}"
    say(f"Hint: {given}{_note(view, order)}\nWhy: {reason}.")
    say("Type it to end the turn." if order == END_TURN else "Enter alone gives it.")
    return None if order == END_TURN else given


def _risky(view: BaseView, question: Question, line: str) -> Order | None:
    """Returns the order that a line means, if it needs a warning that the question has not given."""
    if not line or question.kind not in (QuestionKind.TURN, QuestionKind.COMMAND):
        return None
    order = find_order(view, question, line)
    return order if order and rule_set_of(view.rulebook).order_warning(view, order) else None


def _give(game: Game, view: BaseView, order: Order | str | None, reloader: TerminalReload | None) -> bool:
    if order is None:
        say(HELP)
        return False
    walk = rule_set_of(view.rulebook).typed_walk(view, order) if isinstance(order, str) else []
    try:
        if walk:
            _walk(game, view, walk, reloader)
        else:
            _tell(view, game.apply(order), reloader)
    except IllegalOrder as refusal:
        complain(f"{refusal} Type ? for the orders.")
        return False
    return True


def _walk(game: Game, view: BaseView, walk: list[Order], reloader: TerminalReload | None) -> None:
    """Gives a walk's orders, but stops at a roll or a flip, after which the rest may not be wanted."""
    for order in walk:
        _tell(view, game.apply(order), reloader)
        if not game.can_undo:
            return


def _save(game: Game, name: str) -> None:
    if name:
        save_to(name, game.save, lambda path: folders.look_at(path).about is not None)
    else:
        tell_of_saving(lambda: folders.save_as(game, folders.default_name(game)))


def _tell(
    view: BaseView, events: Iterable[Event], reloader: TerminalReload | None, *, with_maps: bool = False
) -> None:
    rules = rule_set_of(view.rulebook)
    for event in events:
        if reloader:
            reloader.note(event, view)
        if line := rules.narrate(event, view):
            say(line)
        elif lesson := lesson_in(event, view):
            say(f"Lesson: {lesson}")
        event.apply(view)
        if card := rules.text_report.card_shown(event, view):
            say("\n".join(f"    {line}" for line in card))
        elif with_maps and isinstance(event, StageBegan) and event.stage == "enemy_opening":
            say(text_map(view))


def _show_question(view: BaseView, question: Question, clock: Clock) -> None:
    if question.kind in (QuestionKind.TURN, QuestionKind.PLACE, QuestionKind.MOVE_ON):
        _show_board(view)
    say(
        question.prompt
        if question.kind == QuestionKind.TURN
        else f"Player {question.player + 1}: {terminal_advance.show_offers(view, question)}"
    )
    if question.kind != QuestionKind.TURN and len(lines := _listed(view, question.orders)) <= SHORT_LIST:
        say("\n".join(lines))
    if clock.left is not None:
        say(f"Seconds left: {clock.left:.0f}")
    if default := rule_set_of(view.rulebook).usual_answer(view, question):
        say(f"Enter alone gives: {default}")


def _show_board(view: BaseView) -> None:
    rules = rule_set_of(view.rulebook)
    *pieces, points = rules.text_report.status(view)
    goals = [f"{goal.label} {goal.done}/{goal.needed}" for goal in rules.progress(view)]
    for name, counter in view.rulebook.counters.items():
        if counter.label and (value := view.counters.get(game_counter(name))):
            goals.append(f"{counter.label}: {value}")
    say("\n".join(["", text_map(view), *pieces, " | ".join([f"Round {view.round}", *goals, points])]))


def _listed(view: BaseView, orders: Iterable[Order]) -> list[str]:
    """Lists orders one to a line, except that those which differ only in a square share one."""

    def pattern(order: Order) -> str:
        return " ".join(
            [order.verb, *(word if isinstance(word, str) else "SQUARE" for word in order.words())]
        )

    lines = []
    for text, group in groupby(orders, pattern):
        first, *others = alike = list(group)
        squares = [square_name(word) for order in alike for word in order.words() if isinstance(word, int)]
        lines.append(f"  {text}: {' '.join(squares)}" if others else f"  {first}{_note(view, first)}")
    return lines


def _note(view: BaseView, order: Order) -> str:
    note = order.label if isinstance(order, Use | Choose) else rule_set_of(view.rulebook).order_note(order)
    return note and f"    {note}"


def _show_result(game: Game) -> None:
    view = game.view()
    rules = rule_set_of(view.rulebook)
    say(f"\n{text_map(view)}\n\n{str(game.outcome).capitalize()} in round {game.round}.")
    for goal in rules.progress(view):
        say(f"  {goal.label}: {goal.done}/{goal.needed}")
    say("\n".join(rules.text_report.scores(view)))
    say("\n".join(["", *story_of(game).lines()]))
