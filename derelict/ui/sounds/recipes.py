"""What each sound is made of."""

from .enemies import ENEMY_RECIPES
from .synth import Tone


def _notes(*pitches: float, apart: float, length: float) -> tuple[Tone, ...]:
    """Returns a bell for each pitch, one after another."""
    return tuple(
        Tone("sine", pitch * overtone, pitch * overtone, length, 0.3 / overtone**2, number * apart)
        for number, pitch in enumerate(pitches)
        for overtone in (1, 2)
    )


def _horns(*pitches: float, apart: float, length: float) -> tuple[Tone, ...]:
    return tuple(
        Tone("saw", pitch, pitch, length, 0.3, number * apart, attack=0.04)
        for number, pitch in enumerate(pitches)
    )


AMBIENT: dict[str, tuple[Tone, ...]] = {
    "tracker": (Tone("sine", 150, 80, 0.07, 0.2), Tone("sine", 1568, 1540, 0.2, 0.2, 0.06)),
    "scrape": (
        Tone("noise", 250, 800, 0.7, 0.75, attack=0.25),
        Tone("saw", 171, 196, 0.7, 0.18, attack=0.25),
        Tone("noise", 700, 220, 0.6, 0.65, 0.55, 0.15),
    ),
    "knock": tuple(
        Tone("sine", pitch, pitch * 0.8, 0.2, loudness, start)
        for start in (0, 0.31, 0.83)
        for pitch, loudness in ((96, 0.3), (233, 0.14))
    ),
    "skitter": tuple(
        Tone("noise", 900 + number % 3 * 170, 400, 0.05, 0.6, number * 0.065 + number % 2 * 0.02)
        for number in range(11)
    ),
}
"""The tracker, and what is heard behind walls. These go by the volume of the ambience."""

RECIPES: dict[str, tuple[Tone, ...]] = {
    "click": (Tone("sine", 1300, 900, 0.04, 0.4),),
    "refuse": (Tone("square", 150, 140, 0.1, 0.25), Tone("square", 115, 105, 0.16, 0.25, 0.1)),
    "step": (Tone("sine", 110, 55, 0.1, 0.45), Tone("noise", 1400, 400, 0.05, 0.15)),
    "shot": (Tone("noise", 5000, 400, 0.22, 0.4), Tone("sine", 190, 45, 0.16, 0.45)),
    "flame": (
        Tone("noise", 500, 1800, 0.7, 0.8, attack=0.12),
        Tone("noise", 160, 90, 0.7, 1.2, attack=0.1),
    ),
    "blast": (Tone("noise", 2500, 70, 0.9, 0.55), Tone("sine", 95, 28, 0.7, 0.5)),
    "zap": (Tone("saw", 2400, 180, 0.24, 0.35), Tone("sine", 1200, 90, 0.24, 0.35)),
    "hiss": (Tone("noise", 3500, 7000, 0.5, 0.35, attack=0.1),),
    "screech": (
        Tone("saw", 900, 1700, 0.4, 0.22, attack=0.04),
        Tone("saw", 960, 1580, 0.4, 0.22, attack=0.04),
        Tone("noise", 4000, 2500, 0.4, 0.2, attack=0.04),
    ),
    "roar": (
        Tone("saw", 120, 62, 0.9, 0.4, attack=0.1),
        Tone("saw", 139, 80, 0.9, 0.3, attack=0.1),
        Tone("noise", 900, 250, 0.9, 0.6, attack=0.1),
    ),
    "melee": (
        Tone("noise", 700, 4000, 0.12, 0.4, attack=0.06),
        Tone("square", 620, 590, 0.2, 0.2, 0.09),
        Tone("sine", 1730, 1700, 0.3, 0.2, 0.09),
    ),
    "hit": (Tone("sine", 170, 60, 0.16, 0.8), Tone("noise", 1800, 300, 0.1, 0.5)),
    "death": (Tone("saw", 420, 60, 0.5, 0.4), Tone("noise", 1200, 150, 0.4, 0.5, 0.05)),
    "jam": (
        Tone("noise", 6000, 3000, 0.03, 0.5),
        Tone("square", 310, 290, 0.06, 0.3, 0.08),
        Tone("square", 200, 120, 0.14, 0.3, 0.16),
    ),
    "door": (Tone("noise", 3000, 700, 0.3, 0.3, attack=0.05), Tone("sine", 90, 50, 0.2, 0.8, 0.22)),
    "tile": (
        Tone("noise", 200, 700, 0.25, 0.6, attack=0.12),
        Tone("sine", 80, 40, 0.35, 0.9, 0.2),
        Tone("square", 240, 230, 0.12, 0.12, 0.2),
    ),
    "flip": (Tone("noise", 1500, 5000, 0.08, 0.25, attack=0.03), Tone("sine", 520, 880, 0.2, 0.3, 0.06)),
    "dice": tuple(
        Tone("noise", 4200 - 300 * number, 1500, 0.03, 0.5 - 0.06 * number, start)
        for number, start in enumerate((0, 0.07, 0.12, 0.19, 0.23, 0.26))
    ),
    "blip": _notes(1180, 1180, apart=0.16, length=0.14),
    "threat": (
        Tone("saw", 55, 62, 1.1, 0.7, attack=0.2),
        Tone("saw", 78, 87, 1.1, 0.5, attack=0.2),
        Tone("sine", 70, 40, 0.25, 0.9),
        Tone("sine", 70, 40, 0.25, 0.7, 0.28),
    ),
    "command": _notes(660, 990, apart=0.06, length=0.2),
    "honor": _notes(784, 988, 1175, apart=0.07, length=0.4),
    "ping": _notes(1480, apart=0, length=0.5),
    "turn": _notes(392, 587, apart=0.11, length=0.4),
    "victory": _horns(196, 262, 330, 392, 523, apart=0.16, length=1.4),
    "defeat": _horns(220, 175, 147, 73, apart=0.34, length=1.5),
    "ambush": (
        *(Tone("saw", pitch, pitch * 1.12, 1.1, 0.16, attack=0.015) for pitch in (622, 659, 932, 988)),
        Tone("sine", 120, 36, 0.7, 0.45),
        Tone("noise", 6000, 600, 0.4, 0.15),
    ),
    "fallen": (
        *(
            Tone("sine", 110 * over, 110 * over, 2.4 / over**0.5, 0.3 / over**0.5)
            for over in (1, 2, 2.38, 4.1)
        ),
        Tone("sine", 988, 988, 1.8, 0.12, 0.35, 0.05),
    ),
    **AMBIENT,
    **ENEMY_RECIPES,
}
