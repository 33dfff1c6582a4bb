"""What the terminal prints of a game: its events, board, questions and result."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from derelict.cli.output import say, say_table
from derelict.cli.terminal import advance
from derelict.cli.terminal.reload import TerminalReload
from derelict.core import BaseView, Choose, Event, Order, Question, QuestionKind, square_name
from derelict.core.events import StageBegan
from derelict.core.orders import Use
from derelict.script import game_counter
from derelict.script.lessons import lesson_in
from derelict.session import match
from derelict.session.clock import Clock
from derelict.session.game import Game
from derelict.session.recap import log_of
from derelict.session.rule_sets import rule_set_of
from derelict.session.story import story_of
from derelict.session.text_map import text_map

SHORT_LIST = 24
RECALLED_LINES = 20
WITH_THE_BOARD = (QuestionKind.TURN, QuestionKind.PLACE, QuestionKind.MOVE_ON, QuestionKind.REINFORCE)


def show_opening(game: Game, reloader: TerminalReload | None, *, with_maps: bool = False) -> BaseView:
    """Prints the briefing and what has happened so far, and returns the view after that."""
    before, events = game.opening
    seen: BaseView = before.view()
    report = rule_set_of(seen.rulebook).text_report
    briefing = " ".join(filter(None, report.briefing(seen)))
    say(f"{seen.rulebook.scenario.name}, seed {game.seed_text}. {briefing}\n{report.LEGEND}\n")
    for line in log_of(game)[-RECALLED_LINES:]:
        say(line)
    tell(seen, events, reloader, with_maps=with_maps)
    return seen


def tell(
    view: BaseView, events: Iterable[Event], reloader: TerminalReload | None, *, with_maps: bool = False
) -> list[str]:
    """Advances a view by some events, and prints and returns their narration."""
    told = []
    for text in _narration(view, events, reloader, with_maps=with_maps):
        say(text)
        told.append(text)
    return told


def _narration(
    view: BaseView, events: Iterable[Event], reloader: TerminalReload | None, *, with_maps: bool
) -> Iterator[str]:
    rules = rule_set_of(view.rulebook)
    for event in events:
        if reloader:
            reloader.note(event, view)
        if line := rules.narrate(event, view):
            yield line
        elif lesson := lesson_in(event, view):
            yield f"Lesson: {lesson}"
        event.apply(view)
        if card := rules.text_report.card_shown(event, view):
            yield "\n".join(f"    {line}" for line in card)
        elif with_maps and isinstance(event, StageBegan) and event.stage == "enemy_opening":
            yield text_map(view)


def show_question(view: BaseView, question: Question, clock: Clock) -> None:
    if question.kind in WITH_THE_BOARD:
        show_board(view)
    who = "The brood" if question.player == view.rulebook.brood_seat else f"Player {question.player + 1}"
    say(
        question.prompt
        if question.kind == QuestionKind.TURN
        else f"{who}: {advance.prompt_with_offers(view, question)}"
    )
    if question.kind != QuestionKind.TURN and len(lines := listed(view, question.orders)) <= SHORT_LIST:
        say("\n".join(lines))
    if clock.left is not None:
        say(f"Seconds left: {clock.left:.0f}")
    if default := rule_set_of(view.rulebook).usual_answer(view, question):
        say(f"Enter alone gives: {default}")


def show_board(view: BaseView) -> None:
    rules = rule_set_of(view.rulebook)
    *pieces, points = rules.text_report.status(view)
    goals = [f"{goal.label} {goal.done}/{goal.needed}" for goal in rules.progress(view)]
    for name, counter in view.rulebook.counters.items():
        if counter.label and (value := view.counters.get(game_counter(name))):
            goals.append(f"{counter.label}: {value}")
    say("\n".join(["", text_map(view), *pieces, " | ".join([f"Round {view.round}", *goals, points])]))


def listed(view: BaseView, orders: Iterable[Order]) -> list[str]:
    """Lists orders one to a line, except that those which differ only in a square share one."""

    def pattern(order: Order) -> str:
        return " ".join(
            [order.verb, *(word if isinstance(word, str) else "SQUARE" for word in order.words())]
        )

    lines = []
    for text, group in groupby(orders, pattern):
        first, *others = alike = list(group)
        squares = [square_name(word) for order in alike for word in order.words() if isinstance(word, int)]
        lines.append(f"  {text}: {' '.join(squares)}" if others else f"  {first}{note_on(view, first)}")
    return lines


def note_on(view: BaseView, order: Order) -> str:
    note = order.label if isinstance(order, Use | Choose) else rule_set_of(view.rulebook).order_note(order)
    return note and f"    {note}"


def show_result(game: Game) -> None:
    view = game.view()
    rules = rule_set_of(view.rulebook)
    say(f"\n{text_map(view)}\n\n{str(game.outcome).capitalize()} in round {game.round}.")
    for goal in rules.progress(view):
        say(f"  {goal.label}: {goal.done}/{goal.needed}")
    say("\n".join(rules.text_report.scores(view)))
    say("\n".join(["", *story_of(game).lines()]))
    if first := game.setup.first_game:
        second = match.result_of(game)
        say()
        say_table(
            ("The marines", "First game", "Second game"), zip(match.MEASURES, first, second, strict=True)
        )
        say(match.verdict(first, second))


def show_secrets(game: Game) -> None:
    """Prints what each side knows, for the replay of a game in which a person played the brood."""
    view = game.marines_view()
    report, seat = rule_set_of(view.rulebook).text_report, view.rulebook.brood_seat
    if seat is not None:
        say("\n".join(dict.fromkeys([*report.status(view), *report.status(game.view_of_seat(seat))])))
