"""Playing a situation, and saying how it failed."""

from collections.abc import Iterator
from typing import NamedTuple

from derelict.catalog import KeyPath, Problem
from derelict.core import PASS, BaseState, Event, Order, Question, QuestionKind, Unscripted
from derelict.script.expectations import mismatches
from derelict.script.situation import BaseSituation
from derelict.session.content import Content
from derelict.session.order_text import find_order
from derelict.session.rule_driver import RuleDriver
from derelict.session.rule_sets import rule_set_of_situation
from derelict.session.text_map import text_map

CANNOT = "cannot "
MOST_QUESTIONS = 10_000


class SituationFailure(NamedTuple):
    """Why a situation failed, with the map and the log as they then stood."""

    problems: list[Problem]
    map: str
    log: list[str]

    def __str__(self) -> str:
        lines = [f"{problem}\n    {problem.place.source.strip()}" for problem in self.problems]
        return "\n".join([*lines, "", self.map, "", *self.log])


def stage(content: Content, situation: BaseSituation, *, scripted: bool) -> BaseState:
    """Lays a situation out. Unless it is `scripted`, play may go past the dice and draws that it lists."""
    rules = rule_set_of_situation(situation)
    setup = situation.setup(rules.definitions(content.definitions))
    return rules.stage(content.rulebook(setup, rules), situation, scripted)


def run_situation(content: Content, name: str) -> SituationFailure | None:
    played = _SituationRun(content, name)
    faults = list(played.faults())
    if not faults:
        return None
    problems = [
        Problem(content.catalog.place_of((*content.path_of_situation(name), *path)), f"{name}: {text}")
        for path, text in faults
    ]
    return SituationFailure(problems, text_map(played.run.state), played.log)


class _Stuck(Exception):
    """A situation's next line cannot be played."""


class _SituationRun:
    """Plays the lines of one situation, and compares the result with what it expects."""

    def __init__(self, content: Content, name: str) -> None:
        self.situation = content.situations[name]
        self.places = self.situation.places
        self.run = RuleDriver(stage(content, self.situation, scripted=True))
        self.seen = self.run.state.view()
        self.log: list[str] = []
        self.line = 0

    def faults(self) -> Iterator[tuple[KeyPath, str]]:
        try:
            self._play()
        except _Stuck as stuck:
            yield ("play", min(self.line, len(self.situation.play) - 1)), str(stuck)
            return
        except Unscripted as missing:
            yield ("play", max(0, self.line - 1)), str(missing)
            return
        if left := self.run.state.stacked_dice:
            yield ("dice",), f"dice were left over: {', '.join(map(str, left))}"
        names = dict.fromkeys(self.situation.piece_names, 0) | self.places
        for path, expected, found in mismatches(
            self.situation.readings, self.situation.expect, self.run.state, names, self.log
        ):
            yield (
                ("expect", *path),
                f"expected {' '.join(map(str, path))} to be {expected}, but found {found}",
            )

    def _play(self) -> None:
        run, lines = self.run, self.situation.play
        self._note(run.go_on())
        for _ in range(MOST_QUESTIONS):
            text = lines[self.line] if self.line < len(lines) else None
            if run.question is None and text and run.state.stage != "over":
                self._note(run.go_on())
            elif run.question is None and text:
                raise _Stuck(f"the game was over before '{text}'")
            elif run.question is None or (text is None and run.question.kind == QuestionKind.TURN):
                return
            elif order := self._answer(run.question, text):
                self.log.append(f"> {order}")
                self._note(run.answer(order))
                self._note(run.go_on(stop_at=["opening"]))
        raise _Stuck("the questions never end")

    def _answer(self, question: Question, text: str | None) -> Order | None:
        """Returns the order to give now, or nothing if a `cannot` line has just been borne out."""
        forbidden = text is not None and text.lower().startswith(CANNOT)
        order = text and find_order(self.run.state, question, text[len(CANNOT) * forbidden :], self.places)
        if order and forbidden:
            raise _Stuck(f"'{order}' is possible after all")
        if order or (forbidden and self._must_be_met(question)):
            self.line += 1
            return order or None
        if question.kind == QuestionKind.TURN:
            alike = [
                str(one) for one in question.orders if one.verb == (text or "").lower().partition(" ")[0]
            ]
            raise _Stuck(
                f"'{text}' is not possible now" + (f". It could be: {', '.join(alike[:8])}" if alike else "")
            )
        if question.default or PASS in question.orders or len(question.orders) == 1:
            return question.default or (PASS if PASS in question.orders else question.orders[0])
        choices = ", ".join(map(str, question.orders[:8]))
        raise _Stuck(f"no line answers the question '{question.prompt}'. It could be: {choices}")

    def _must_be_met(self, question: Question) -> bool:
        """Tells whether the lines are to answer a question, or it is just declined on the way to another."""
        later = (text for text in self.situation.play[self.line :] if not text.lower().startswith(CANNOT))
        is_answered = find_order(self.run.state, question, next(later, ""), self.places)
        return bool(is_answered) or not (question.default or PASS in question.orders)

    def _note(self, events: list[Event]) -> None:
        for event in events:
            if line := self.run.rules.narrate(event, self.seen):
                self.log.append(line)
            event.apply(self.seen)
