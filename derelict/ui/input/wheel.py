import math
from time import monotonic

PAUSE = 0.25
"""After so many seconds without scrolling, the least movement is a whole notch."""


class Wheel:
    """Adds up into whole notches the fractions that a trackpad or a fine wheel sends."""

    def __init__(self) -> None:
        self._rest, self._way, self._moved = 0.0, 0.0, -math.inf

    def notches(self, amount: float) -> int:
        if not amount:
            return 0
        now, way = monotonic(), math.copysign(1, amount)
        # A Mac's wheel, turned slowly, sends a tenth for each of its notches.
        if way != self._way or now - self._moved > PAUSE:
            self._rest, amount = 0, way * max(1, abs(amount))
        self._way, self._moved = way, now
        self._rest, whole = math.modf(self._rest + amount)
        return int(whole)
