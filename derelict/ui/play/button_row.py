from derelict.core import Order

from .buttons import Button, ButtonSet

PAGE = 5
"""A long list shows no more than this many answers at once."""
NUMBERED = 7


class ButtonRow:
    """Tracks which buttons the action bar shows, and which of them has the focus."""

    def __init__(self) -> None:
        self.bar = ButtonSet()
        self.places = PAGE + 1
        """The answers that the bar has room for. In a longer list, the last place turns the page."""
        self.focus: int | None = None
        """The button that confirm would press. One past the last is the main one."""

    @property
    def buttons(self) -> list[Button]:
        """All the buttons, with the main one last."""
        return [*self.bar.buttons, *filter(None, [self.bar.main])]

    @property
    def focused(self) -> Button | None:
        return None if self.focus is None else self.buttons[self.focus]

    @property
    def is_browsed(self) -> bool:
        """Whether the focus has moved from the board to a button, and can go back."""
        return self.focus is not None and not self.bar.is_list

    @property
    def page(self) -> range:
        """The indexes of the buttons that are on show."""
        count = len(self.bar.buttons)
        if not self.bar.is_list or count <= self.places:
            return range(count)
        size = max(1, self.places - 1)
        first = min(self.focus or 0, count - 1) // size * size
        return range(first, min(count, first + size))

    def show(self, bar: ButtonSet, *, anew: bool) -> None:
        was, self.bar = (self.bar.is_list, self.bar.first), bar
        if anew or was != (bar.is_list, bar.first) or (self.focus or 0) >= len(self.buttons):
            self.focus = bar.first if bar.is_list else None

    def hide(self) -> None:
        """Take the buttons down. A turn's stay up while its marines walk, so that they do not flicker."""
        self.bar, self.focus = ButtonSet() if self.bar.prompt else self.bar, None

    def release_focus(self) -> None:
        if self.is_browsed:
            self.focus = None

    def turn_page(self) -> None:
        self.focus = self.page.stop % len(self.bar.buttons)

    def next_live(self, step: int) -> int | None:
        """Return the index of the next button that can be pressed."""
        buttons = self.buttons
        start = self.focus if self.focus is not None else -1 if step > 0 else 0
        ring = ((start + step * number) % len(buttons) for number in range(1, len(buttons) + 1))
        return next((index for index in ring if buttons[index].is_live), None)

    def focus_on(self, order: Order) -> None:
        self.focus = next((index for index, one in enumerate(self.buttons) if order in one.orders), None)

    def intent_of(self, index: int) -> str:
        """Return the intent that presses a button of the page, if it has one."""
        number = index - self.page.start + 1
        return self.bar.buttons[index].intent or (f"action_{number}" if number <= NUMBERED else "")

    def main_for(self, intent: str) -> Button | None:
        return self.bar.main if self.bar.main and self.bar.main.intent == intent else None

    def button_for(self, intent: str) -> Button | None:
        if intent == "confirm":
            return self.focused
        if intent == "end_turn":
            return self.main_for(intent)
        return next((self.bar.buttons[index] for index in self.page if self.intent_of(index) == intent), None)

    def answer_on(self, square: int | None) -> Button | None:
        """Return the answer that is about a square, if there is exactly one."""
        found = [one for one in self.bar.buttons if self.bar.is_list and square and one.square == square]
        return found[0] if len(found) == 1 else None
