"""What each sound is made of."""

from .synth import Voice


def _notes(*pitches: float, apart: float, length: float, loudness: float = 0.3) -> tuple[Voice, ...]:
    """A bell for each, one after another."""
    return tuple(
        Voice("sine", pitch * overtone, pitch * overtone, length, loudness / overtone**2, number * apart)
        for number, pitch in enumerate(pitches)
        for overtone in (1, 2)
    )


def _horns(*pitches: float, apart: float, length: float) -> tuple[Voice, ...]:
    return tuple(
        Voice("saw", pitch, pitch, length, 0.3, number * apart, attack=0.04)
        for number, pitch in enumerate(pitches)
    )


RECIPES: dict[str, tuple[Voice, ...]] = {
    "click": (Voice("sine", 1300, 900, 0.04, 0.4),),
    "refuse": (Voice("square", 150, 140, 0.1, 0.25), Voice("square", 115, 105, 0.16, 0.25, 0.1)),
    "step": (Voice("sine", 110, 55, 0.1, 0.45), Voice("noise", 1400, 400, 0.05, 0.15)),
    "shot": (Voice("noise", 5000, 400, 0.22, 0.4), Voice("sine", 190, 45, 0.16, 0.45)),
    "flame": (
        Voice("noise", 500, 1800, 0.7, 0.8, attack=0.12),
        Voice("noise", 160, 90, 0.7, 1.2, attack=0.1),
    ),
    "blast": (Voice("noise", 2500, 70, 0.9, 0.55), Voice("sine", 95, 28, 0.7, 0.5)),
    "melee": (
        Voice("noise", 700, 4000, 0.12, 0.4, attack=0.06),
        Voice("square", 620, 590, 0.2, 0.2, 0.09),
        Voice("sine", 1730, 1700, 0.3, 0.2, 0.09),
    ),
    "hit": (Voice("sine", 170, 60, 0.16, 0.8), Voice("noise", 1800, 300, 0.1, 0.5)),
    "death": (Voice("saw", 420, 60, 0.5, 0.4), Voice("noise", 1200, 150, 0.4, 0.5, 0.05)),
    "jam": (
        Voice("noise", 6000, 3000, 0.03, 0.5),
        Voice("square", 310, 290, 0.06, 0.3, 0.08),
        Voice("square", 200, 120, 0.14, 0.3, 0.16),
    ),
    "door": (Voice("noise", 3000, 700, 0.3, 0.3, attack=0.05), Voice("sine", 90, 50, 0.2, 0.8, 0.22)),
    "tile": (
        Voice("noise", 200, 700, 0.25, 0.6, attack=0.12),
        Voice("sine", 80, 40, 0.35, 0.9, 0.2),
        Voice("square", 240, 230, 0.12, 0.12, 0.2),
    ),
    "flip": (Voice("noise", 1500, 5000, 0.08, 0.25, attack=0.03), Voice("sine", 520, 880, 0.2, 0.3, 0.06)),
    "dice": tuple(
        Voice("noise", 4200 - 300 * number, 1500, 0.03, 0.5 - 0.06 * number, start)
        for number, start in enumerate((0, 0.07, 0.12, 0.19, 0.23, 0.26))
    ),
    "blip": _notes(1180, 1180, apart=0.16, length=0.14),
    "threat": (
        Voice("saw", 55, 62, 1.1, 0.7, attack=0.2),
        Voice("saw", 78, 87, 1.1, 0.5, attack=0.2),
        Voice("sine", 70, 40, 0.25, 0.9),
        Voice("sine", 70, 40, 0.25, 0.7, 0.28),
    ),
    "command": _notes(660, 990, apart=0.06, length=0.2),
    "honor": _notes(784, 988, 1175, apart=0.07, length=0.4),
    "ping": _notes(1480, apart=0, length=0.5),
    "turn": _notes(392, 587, apart=0.11, length=0.4),
    "victory": _horns(196, 262, 330, 392, 523, apart=0.16, length=1.4),
    "defeat": _horns(220, 175, 147, 73, apart=0.34, length=1.5),
}
