from typing import Any, Literal

from derelict.ui.input.layout import LaidKey


class BaseSystem:
    """Is mixed into pyglet's window. As it stands, it suits a window with no display."""

    dpi_scaling: Literal["platform", "stretch"] = "platform"
    """With "platform", sizes and the mouse are in pixels. Arcade's "stretch" rounds them, and misses some."""
    wheel_up = 1
    """The sign that pyglet gives to scrolling up."""

    def read_layout(self) -> dict[str, LaidKey]:
        """Say what the keyboard's layout puts at each place."""
        return {}

    def by_place(self, symbol: int) -> int:
        """Give the symbol that a pressed key would have on a US keyboard."""
        return symbol

    def scale_of(self, screen: Any) -> float:
        """Say how much larger than usual a window should be on a screen, in the window's own units."""
        return float(screen.get_scale())

    def screen_to_fill(self) -> Any:
        """Give the screen for full screen, or None for the main one."""
        return None

    def join_desktop(self) -> None:
        """Finish a window that has just been made."""

    def on_shutdown(self) -> None:
        """The system ends the program as soon as this returns."""
