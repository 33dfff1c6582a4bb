"""The bot's answer to every question but that of the marines' own turn."""

from collections.abc import Callable

from derelict.bots.tactical import powers
from derelict.bots.tactical.analysis import Analysis
from derelict.bots.tactical.danger import DangerEstimate
from derelict.bots.tactical.reactions import react
from derelict.bots.tactical.shots import best_shot
from derelict.core import PASS, Barrier, Choose, Order, Question, QuestionKind
from derelict.tactical import using
from derelict.tactical.combat import aiming
from derelict.tactical.table import Model, sight
from derelict.tactical.table.orders import PlayCard
from derelict.tactical.words.powers import Storm

DECLARED_PSI, PLENTY_OF_PSI = 3, 20


def answer(analysis: Analysis, question: Question) -> Order:
    cards = [order for order in question.orders if isinstance(order, PlayCard) and order.is_worth_it]
    if cards:
        return cards[0]
    found = ANSWERS[question.kind](analysis, question) if question.kind in ANSWERS else None
    return found or question.default or question.orders[0]


def _choices(question: Question) -> list[Choose]:
    return [order for order in question.orders if isinstance(order, Choose)]


def _best(question: Question, value: Callable[[str | int], float]) -> Order | None:
    return max(_choices(question), key=lambda order: value(order.choice), default=None)


def _deploy(analysis: Analysis, question: Question) -> Order | None:
    """Places a converted enemy far from the marines, and under a gun that is ready."""
    view = analysis.view

    def value(square: str | int) -> float:
        assert isinstance(square, int)
        distance = min((analysis.maps.steps(square, one.at) for one in view.marines()), default=0)
        return distance + sum(0.5 + one.overwatch for one in sight.watchers(view, square))

    return _best(question, value)


def _psi(analysis: Analysis, question: Question) -> Order | None:
    """After the rolls a psion pays to win if he can, since a tie only brings another assault."""
    amounts = {int(order.choice): order for order in _choices(question)}
    psi = analysis.view.models[question.model or ""].psi
    most = psi if question.about else DECLARED_PSI + (psi > PLENTY_OF_PSI)
    return amounts.get(max((points for points in amounts if points <= most), default=0))


def _storm(analysis: Analysis, question: Question) -> Order | None:
    psion = analysis.view.models.get(question.model or "")
    actions = using.actions_of(analysis.view, psion).values() if psion else ()
    storm = next((one for _, action in actions for one in action.do if isinstance(one, Storm)), None)
    values = powers.storm_values(analysis, DangerEstimate(analysis), psion, storm) if psion and storm else {}
    return _best(question, lambda aim: values.get(aim, 0))


def _barrier(analysis: Analysis, question: Question) -> Order | None:
    danger = DangerEstimate(analysis)
    values = powers.barrier_values(danger, danger.approaches)
    return _best(question, lambda square: values.get(int(square), -1))


def _hole(analysis: Analysis, question: Question) -> Order | None:
    """Opens a hole behind the marines, where it is in nobody's way."""
    flow = analysis.task.flow
    return _best(question, lambda square: flow.cost(int(square), 1) if flow else 0)


def _discard(analysis: Analysis, question: Question) -> Order | None:
    """Discards a second copy first, and then whichever card is likeliest to come again."""
    hand, cards = analysis.view.hand, analysis.view.rulebook.content.cards
    return _best(question, lambda key: 100 * hand.count(str(key)) + cards[str(key)].count)


def _choose(analysis: Analysis, question: Question) -> Order | None:
    """Picks the piece where the marines and the brood are nearest, whether to help it or to harm it."""
    view, steps = analysis.view, analysis.maps.steps

    def value(name: str | int) -> float:
        piece = view.piece(str(name))
        if piece is None or piece.at not in view.terrain.around:
            return -1000
        assert piece.at is not None
        if isinstance(piece, Model) and piece.side >= 0:
            has_gun = aiming.overwatch_arm(view, piece) is not None
            safety = min(analysis.nearest_threat(piece.at), 8)
            return 3 * has_gun - safety - analysis.task.distance(piece) / 20
        to_marines = min((steps(piece.at, one.at) for one in view.marines()), default=0)
        return -to_marines - 2 * analysis.nearest_threat(piece.at) * isinstance(piece, Barrier)

    return _best(question, value) or PASS


ANSWERS: dict[str, Callable[[Analysis, Question], Order | None]] = {
    QuestionKind.SIGHTED: react,
    QuestionKind.ATTACKED: react,
    QuestionKind.FREE_SHOT: lambda analysis, question: best_shot(analysis, question.orders),
    QuestionKind.DEPLOY: _deploy,
    QuestionKind.PSI: _psi,
    QuestionKind.STORM: _storm,
    QuestionKind.BARRIER: _barrier,
    QuestionKind.HOLE: _hole,
    QuestionKind.DISCARD: _discard,
    QuestionKind.CHOOSE: _choose,
}
"""Any other kind of question gets its default answer."""
