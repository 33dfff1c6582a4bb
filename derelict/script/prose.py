"""Small pieces of English for cards and the log."""

from collections.abc import Iterable


def spaced(name: str) -> str:
    return name.replace("_", " ")


def either(things: Iterable[object]) -> str:
    *others, last = map(str, things)
    return f"{', '.join(others)} or {last}" if others else last


def all_of(things: Iterable[object]) -> str:
    *others, last = map(str, things)
    return f"{', '.join(others)} and {last}" if others else last


def a(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


def possessive(noun: str) -> str:
    return {"it": "its", "he": "his"}.get(noun, f"{noun}'s")


def more_or_fewer(change: int, noun: str) -> str:
    return counted(abs(change), f"{'more' if change > 0 else 'fewer'} {noun}")


def counted(count: int | str, one: str, many: str = "") -> str:
    """A number of things. The number may be an amount in words, such as "1 for each player"."""
    number, many = str(count), many or f"{one}s"
    if number.startswith("1 for "):
        return f"1 {one}{number[1:]}"
    if number.startswith(("the ", "its ")):
        return f"{many} equal to {number}"
    return f"{number} {one if number == '1' else many}"


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "!", "?")) else ".")
