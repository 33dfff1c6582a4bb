"""The parts that card text is built from, and the one place where they are joined into English."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from derelict.script.prose import sentence

OPPOSITES = {"is": "is not", "is any": "is no", "carries": "lacks", "has": "does not have"}
WITHOUT_COMMA = ("", "or", "otherwise")
DONE_BY_OWNER = ("add", "attack", "fire", "mark", "pick", "pull", "push", "remove", "roll", "shoot", "steal")
DONE_BY_PLAYER = ("gain", "lose")


class Statement(NamedTuple):
    """A condition in words, such as "the model" "is" "a marine". A compound one has no `verb`."""

    subject: str = ""
    verb: str = ""
    rest: str = ""
    follows_noun: bool = False
    """Whether `rest` can stand straight after a noun, as in "each marine on guard"."""

    def __str__(self) -> str:
        return _join(" ", self.subject, self.verb, self.rest)

    def negated(self) -> "Statement":
        if self.verb in OPPOSITES:
            return Statement(self.subject, OPPOSITES[self.verb], self.rest)
        return Statement(rest=f"it is not so that {self}")

    def after_noun(self) -> str:
        """The statement as it narrows a noun, which its subject calls "it"."""
        if self.subject != "it":
            return f"(if {self})"
        return self.rest if self.follows_noun else _join(" ", "that", self.verb, self.rest)


class Case(NamedTuple):
    """Clauses that happen under a heading, such as "if it is hurt", "for each marine" or "otherwise"."""

    heading: str
    clauses: Sequence["Clause"]

    def __str__(self) -> str:
        return _join(" " if self.heading in WITHOUT_COMMA else ", ", self.heading, join_clauses(self.clauses))


class Clause(NamedTuple):
    """An effect in words: its own text, the cases that it leads to, or both."""

    text: str = ""
    cases: Sequence[Case] = ()
    aside: Case | None = None

    def __str__(self) -> str:
        text = _join(": ", self.text, "; ".join(map(str, self.cases)))
        return f"{text} ({self.aside})" if self.aside else text


Runs = Mapping[str, list[Clause]]
"""The clauses of each rule that `run` can name."""


def join_statements(statements: Sequence[Statement]) -> Statement:
    return statements[0] if len(statements) == 1 else Statement(rest=" and ".join(map(str, statements)))


def join_alternatives(first: Statement, *others: Statement) -> Statement:
    """The result has no verb of its own, since negating the first verb would not negate the rest."""
    rest = _join(" or ", _join(" ", first.verb, first.rest), *map(str, others))
    return Statement(first.subject, rest=rest) if others else first


def join_clauses(clauses: Iterable[Clause]) -> str:
    text, joint = "", ""
    for clause in clauses:
        text += f"{joint}{clause}"
        # What follows a case must not read as a part of it.
        joint = ". After that, " if clause.cases else ", then "
    return text


def as_sentences(clauses: Iterable[Clause]) -> str:
    """Gives each effect and each of its cases a sentence. What one case leads to stays in one sentence."""
    sentences, opening = [], ""
    for clause in clauses:
        is_list = clause.aside or any(case.heading == "or" for case in clause.cases)
        parts = [str(clause)] if is_list else filter(None, [clause.text, *map(str, clause.cases)])
        for part in parts:
            sentences.append(sentence(opening + part))
            opening = ""
        opening = "after that, " if any(case.heading for case in clause.cases) else ""
    return " ".join(sentences)


def told_of_owner(clauses: Iterable[Clause]) -> list[Clause]:
    """Says who does each thing, since a bare "attack" would be an order to the player."""

    def told(text: str) -> str:
        verb, _, rest = text.partition(" ")
        if verb in DONE_BY_OWNER:
            return f"it {verb}{'es' if verb.endswith('sh') else 's'} {rest}"
        return f"you {text}" if verb in DONE_BY_PLAYER else text

    return [
        Clause(told(text), [Case(heading, told_of_owner(inner)) for heading, inner in cases], aside)
        for text, cases, aside in clauses
    ]


def _join(joint: str, *parts: str) -> str:
    return joint.join(filter(None, parts))
