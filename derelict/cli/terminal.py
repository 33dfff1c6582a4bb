"""Playing in the terminal: a text map, a narration, and typed orders."""

import sys
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Protocol

from derelict import bots
from derelict.bots.simulator import bot_orders
from derelict.cli import terminal_advance
from derelict.cli.output import complain, say
from derelict.cli.terminal_reload import TerminalReload
from derelict.cli.terminal_saving import how_to_go_on, save_to, tell_of_saving
from derelict.cli.terminal_showing import (
    listed,
    note_on,
    show_board,
    show_question,
    show_result,
    show_secrets,
    tell,
)
from derelict.cli.terminal_sides import HandOvers
from derelict.core import (
    DIRECTION_NAMES,
    MOST_PLAYERS,
    BaseView,
    Event,
    IllegalOrder,
    Order,
    Question,
    QuestionKind,
    square_name,
)
from derelict.core.orders import END_TURN, Action
from derelict.core.setup import AUTOMATIC
from derelict.expedition.texts import rules_text
from derelict.session import codes, failures, folders, match, records, service
from derelict.session.autosaver import Autosaver
from derelict.session.content import Content, load_content
from derelict.session.expedition import is_boarding
from derelict.session.game import Game
from derelict.session.order_text import find_order
from derelict.session.recap import log_of
from derelict.session.replays import Replay
from derelict.session.rule_sets import Root, rule_set_of
from derelict.session.text_map import text_map

HELP = (
    "Type an order, or: ? (list the orders), advance, advance SQUARE, hint, map, undo, save, save FILE, quit."
)
HASTY = 0.5
"""Enter alone is dropped if it comes within these seconds of a question that has changed hands."""
RECALLED_LINES = 20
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
    """Plays a game in the terminal. It is autosaved as in the window, unless a bot plays all of it."""
    autosaver = Autosaver(game, complain, is_trial=bool(reloader) and game.is_staged)
    is_watched = bool(bot) and game.setup.brood == AUTOMATIC
    with failures.reported("In the terminal", lambda: autosaver.game):
        seen = _open(game, reloader, with_maps=is_watched)
        if bot and is_watched:
            _narrate_bot(game, seen, bot, reloader)
        else:
            say(f"{HELP} Type `again` to start from the beginning." if reloader else HELP)
            _play_and_keep(autosaver, reloader, bot)
        if not (game := autosaver.game).over:
            return
        show_result(game)
        if not bot and (best := records.new_best(game)):
            say(f"{best}.")
        if not bot:
            show_commendations((content or load_content()).definitions, game.digest())
        if code := codes.of_game(game):
            say(f"A friend gets the same game with: derelict play --code {code}")
    if match.has_second_game(game) and _agrees("Change sides, and play the second game of a match?"):
        play(Game.start(content or load_content(), match.second_game(game)), bot, None, content)


def _agrees(question: str) -> bool:
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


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
        show_result(game)


def show_commendations(content: Root, finished: str) -> None:
    for one in service.read().brought_by(content, finished):
        say(f"You earn a commendation: {one.name}. {' '.join(rules_text(content, one))}")


def _narrate_bot(game: Game, seen: BaseView, bot: str, reloader: TerminalReload | None) -> None:
    for order, events in bot_orders(game, bot):
        say(f"> {order}")
        tell(seen, events, reloader, with_maps=True)


def watch(replay: Replay) -> None:
    seen = _open(replay.game, None, with_maps=True)
    is_secret = seen.rulebook.keeps_secrets and replay.save.rest.outcome is None
    while order := replay.next_order():
        if not is_secret:
            say(f"> {order}")
        turn = seen.turn
        tell(seen, replay.game.apply(order), None, with_maps=True)
        if seen.turn != turn and not is_secret:
            show_secrets(replay.game)
    if replay.game.over:
        show_result(replay.game)
    else:
        say(f"\n{text_map(seen)}\n\nThe game was saved here, in round {replay.game.round}.")


def _play_and_keep(autosaver: Autosaver, reloader: TerminalReload | None, bot: str | None) -> None:
    try:
        _ask_and_play(autosaver, reloader, lambda name: _save(autosaver.game, name), bot)
    finally:
        if autosaver.keep_now() and autosaver.latest and not autosaver.game.over:
            say(f"The game is kept. {how_to_go_on(autosaver.latest)}")


def _open(game: Game, reloader: TerminalReload | None, *, with_maps: bool = False) -> BaseView:
    before, events = game.opening
    seen: BaseView = before.view()
    report = rule_set_of(seen.rulebook).text_report
    briefing = " ".join(filter(None, report.briefing(seen)))
    say(f"{seen.rulebook.scenario.name}, seed {game.seed_text}. {briefing}\n{report.LEGEND}\n")
    for line in log_of(game)[-RECALLED_LINES:]:
        say(line)
    tell(seen, events, reloader, with_maps=with_maps)
    return seen


def _ask_and_play(
    autosaver: Keeper, reloader: TerminalReload | None, save: Callable[[str], None], bot: str | None = None
) -> None:
    """A bot plays the marines against a person's brood, and the brood in the second game of their match."""
    game, is_new = autosaver.game, True
    hint: Order | str | None = None
    hands = None
    read: Callable[[str], str] = reloader.read if reloader else input
    opponent, hand_overs = bots.BOTS[bot](game.setup.seed) if bot else None, HandOvers(read)

    def give(order: Order | str) -> list[Event]:
        before, happened = game.marines_view(), game.apply(order)
        hand_overs.note(tell(before, happened, reloader))
        return happened

    advancing = terminal_advance.Advancing(give)
    while question := game.question:
        autosaver.keep_up(wait=True)
        view = game.view()
        game.clock.run(view, 0)
        if opponent and (question.player == view.rulebook.brood_seat) == bool(game.setup.first_game):
            game.had_bot = is_new = True
            give(opponent.choose(question, view))
            continue
        if game.clock.has_run_out and question.kind == QuestionKind.TURN:
            say("Time is up.")
            is_new = _give(game, END_TURN, give)
            continue
        if plain := rule_set_of(view.rulebook).plain_answer(view, question):
            give(plain)
            continue
        try:
            if view.rulebook.keeps_secrets and not opponent and hand_overs.before(view, question):
                is_new = True
            if is_new:
                hint = None
                show_question(view, question, game.clock)
            before, hands = hands, (question.player, view.turn)
            is_interrupting = view.enemy_turn and question.player != view.rulebook.brood_seat
            has_changed_hands = hands != before or (is_new and is_interrupting)
            asked_at = monotonic()
            line = read("> ").removeprefix(BYTE_ORDER_MARK).strip()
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
                say("\n".join([*listed(view, question.orders), HELP]))
            case "hint":
                hint = _advise(game, view, question)
            case "advance":
                is_new = advancing.start(game, rest.strip())
            case _ if orders := terminal_advance.offered(view, question, line):
                is_new = advancing.give(game, orders)
            case "map":
                show_board(view)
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
                    is_new = _give(game, answer, give)


def _advise(game: Game, view: BaseView, question: Question) -> Order | str | None:
    """Says the hint, and returns what Enter alone then gives."""
    order, reason, destination, _ = bots.hint(game.setup.seed, question, view)
    given: Order | str = order
    if destination and isinstance(order, Action):
        given = f"move {order.model} {square_name(destination[0])} {DIRECTION_NAMES[destination[1]]}"
    say(f"Hint: {given}{note_on(view, order)}\nWhy: {reason}.")
    say("Type it to end the turn." if order == END_TURN else "Enter alone gives it.")
    return None if order == END_TURN else given


def _risky(view: BaseView, question: Question, line: str) -> Order | None:
    """Returns the order that a line means, if it needs a warning that the question has not given."""
    if not line or question.kind not in (QuestionKind.TURN, QuestionKind.COMMAND):
        return None
    order = find_order(view, question, line)
    return order if order and rule_set_of(view.rulebook).order_warning(view, order) else None


def _give(game: Game, order: Order | str | None, give: Callable[[Order | str], object]) -> bool:
    if order is None:
        say(HELP)
        return False
    view = game.view()
    walk = rule_set_of(view.rulebook).typed_walk(view, order) if isinstance(order, str) else []
    steps: Sequence[Order | str] = walk or (order,)
    try:
        for step in steps:
            give(step)
            # After a roll, a flip or the other side's pause, the rest of a walk may not be wanted.
            if not game.can_undo:
                break
    except IllegalOrder as refusal:
        complain(f"{refusal} Type ? for the orders.")
        return False
    return True


def _save(game: Game, name: str) -> None:
    if name:
        save_to(name, game.save, lambda path: folders.look_at(path).about is not None)
    else:
        tell_of_saving(lambda: folders.save_as(game, folders.default_name(game)))
