"""The play screen.

The `Conductor` runs the game and lets its events out one by one, and `Drama` stages each on the `Board`
and in the `Feed`. `Controls` sends presses, the `Mouse`'s too, to the asked player's `Hand` and `Row` of
buttons, or to the `Onlookers`. `Framing` keeps the question in sight.
The `hud` draws the rest. All that differs between the rule sets is in an `Edition`: `crawl` or `tactical`.
"""

from .screen import PlayScreen

__all__ = ["PlayScreen"]
