"""Finding the legal order that a line of text means."""

from collections.abc import Mapping

from derelict.core import BaseView, Order, Question, square_name


def find_order(
    view: BaseView, question: Question, text: str, places: Mapping[str, int] | None = None
) -> Order | None:
    """Finds the legal order that a line means. Last words may be left off, and a piece names its square."""
    verb, *given = text.replace(", ", ",").split() or [""]
    orders = [order for order in question.orders if order.verb == verb.lower()]

    def square_of(word: str) -> int | None:
        piece, place = view.piece(word), (places or {}).get(word)
        # One walks to the square that bears a name, but aims at the piece that does.
        square: int | None = (
            piece.at if piece and not (place and any(order.walks for order in orders[:1])) else place
        )
        return square

    def is_exactly(typed: str, word: str | int) -> bool:
        if isinstance(word, int):
            return typed == square_name(word) or square_of(typed) == word
        return typed == word

    def is_loosely(typed: str, word: str | int) -> bool:
        if isinstance(word, int):
            return is_exactly(typed, word) or word in (square_of(typed.upper()), square_of(typed.lower()))
        # A square is a piece too, but its name also means whatever stands on it.
        if (piece := view.piece(typed)) and typed != square_name(piece.at or 0):
            return typed == word
        at = square_of(word)
        return typed.lower() == word.lower() or (at is not None and is_exactly(typed, at))

    for matches in (is_exactly, is_loosely):
        for order in orders:
            words = order.words()
            if min(order.least_words, len(words)) <= len(given) <= len(words) and all(
                map(matches, given, words)
            ):
                return order
    return None
