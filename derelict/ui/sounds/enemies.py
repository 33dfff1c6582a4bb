"""What each enemy's sound is made of. It has the name of the enemy's painted body."""

from .synth import Tone

Tones = tuple[Tone, ...]


def _repeated(tone: Tone, times: int, apart: float, rise: float = 1) -> Tones:
    """Returns the tone again and again, with its pitch multiplied by `rise` each time."""
    return tuple(
        tone._replace(
            pitch=tone.pitch * rise**number,
            end_pitch=tone.end_pitch * rise**number,
            start=tone.start + number * apart,
        )
        for number in range(times)
    )


def _clicks(pitch: float, times: int, apart: float, start: float = 0) -> Tones:
    return _repeated(Tone("square", pitch, pitch / 2, 0.025, 0.45, start, 0.001), times, apart, 0.96)


def _shriek(pitch: float, end_pitch: float, length: float, start: float = 0) -> Tones:
    """Returns two voices that are out of tune, and so rasp."""
    return tuple(Tone("saw", pitch * off, end_pitch * off, length, 0.3, start, 0.04) for off in (1, 1.06))


def _chant(*pitches: float, length: float, glide: float = 1, start: float = 0) -> Tones:
    loudness = 0.9 / len(pitches)
    return tuple(Tone("saw", pitch, pitch * glide, length, loudness, start, length / 3) for pitch in pitches)


def _clang(pitch: float, length: float, start: float = 0, loudness: float = 0.3) -> Tones:
    """Returns struck metal, whose overtones are out of tune and die first."""
    return tuple(
        Tone(
            "sine",
            pitch * overtone,
            pitch * overtone,
            length / overtone**0.5,
            loudness / overtone**0.5,
            start,
        )
        for overtone in (1, 2.76, 5.4)
    )


def _beeps(*pitches: float, apart: float = 0.07) -> Tones:
    return tuple(
        Tone("square", pitch, pitch, apart, 0.24, number * apart) for number, pitch in enumerate(pitches)
    )


def _bubbles(pitch: float, times: int, apart: float, rise: float, start: float = 0) -> Tones:
    return _repeated(Tone("sine", pitch, pitch * 2.6, 0.08, 0.4, start, 0.01), times, apart, rise)


def _thud(pitch: float, start: float = 0) -> Tone:
    return Tone("sine", pitch, pitch * 0.45, 0.22, 0.6, start)


def _radio(*pitches: float) -> Tones:
    """Returns a burst of static, and then a barked syllable for each pitch."""
    words = (
        Tone("square", pitch, pitch * 0.78, 0.12, 0.3, 0.05 + number * 0.1, 0.015)
        for number, pitch in enumerate(pitches)
    )
    return Tone("noise", 5000, 5000, 0.06, 0.2), *words


_SWARM = {
    "lurker": (*_clicks(1100, 7, 0.06), Tone("noise", 1200, 3000, 0.45, 0.2, 0.1, 0.2)),
    "spitter": (
        *_clicks(1500, 2, 0.05),
        *_shriek(260, 760, 0.2, 0.08),
        Tone("noise", 6500, 2500, 0.4, 0.3, 0.22),
    ),
    "snatcher": (*_shriek(1900, 700, 0.32), *_clicks(2200, 3, 0.045, 0.28)),
    "burrower": (
        *_repeated(Tone("noise", 300, 150, 0.16, 0.6, attack=0.02), 5, 0.08, 1.3),
        *_shriek(210, 430, 0.35, 0.36),
        *_clicks(700, 3, 0.07, 0.42),
    ),
    "matriarch": (
        *_shriek(520, 1300, 0.5),
        *_shriek(1250, 380, 0.9, 0.25),
        Tone("saw", 92, 58, 1.2, 0.45, attack=0.15),
        *_clicks(900, 6, 0.07, 0.7),
    ),
}

_CULT = {
    "zealot": (*_chant(294, 311, length=0.55, glide=1.9), Tone("noise", 3000, 7000, 0.55, 0.2, attack=0.2)),
    "preacher": (*_clang(587, 0.7), *_chant(147, 220, length=0.7, start=0.08)),
    "marksman": (
        *_chant(220, 233, length=0.4),
        *_clang(1760, 0.5, loudness=0.22),
        *_clicks(1300, 2, 0.1, 0.35),
    ),
    "penitent": (
        *_chant(73, 110, length=0.75, glide=0.85),
        _thud(100),
        *(tone for link in range(4) for tone in _clang(1500 + link % 3 * 170, 0.1, 0.12 + link * 0.08, 0.14)),
    ),
    "prophet": (
        *_clang(196, 1.3),
        *_chant(147, 175, 220, length=0.8),
        *_chant(294, 415, 587, length=0.9, start=0.4),
    ),
}

_MACHINES = {
    "scrubber": (*_beeps(1320, 1760), Tone("saw", 420, 980, 0.3, 0.4, 0.12, 0.08)),
    "shield_drone": (
        *_beeps(880),
        *(Tone("sine", pitch, pitch * 2, 0.55, 0.3, 0.05, 0.12) for pitch in (330, 342)),
    ),
    "gun_walker": (*_beeps(990, 990), *_repeated(Tone("square", 190, 70, 0.07, 0.5, 0.15), 4, 0.075)),
    "loader": (
        *_beeps(520, 390, apart=0.14),
        Tone("saw", 62, 124, 0.55, 0.6, 0.1, 0.15),
        *_clang(170, 0.3, 0.5),
    ),
    "fabricator": (
        *_beeps(440, 554, 660),
        *_repeated(_thud(150, 0.22), 2, 0.2),
        *_repeated(Tone("noise", 4000, 2000, 0.1, 0.22, 0.3), 2, 0.2),
    ),
    "arc_mine": (
        *_beeps(1900, 2130, 2390, 2680, apart=0.045),
        *_repeated(Tone("saw", 3400, 300, 0.04, 0.5, 0.2), 5, 0.033),
    ),
    "overseer": (
        *_beeps(660, 466, 330, apart=0.13),
        Tone("sine", 300, 2600, 0.75, 0.4, 0.25, 0.4),
        *(Tone("square", pitch, pitch * 0.9, 0.8, 0.25, 0.45, 0.08) for pitch in (82, 87)),
    ),
}

_BLOOM = {
    "shambler": (Tone("saw", 135, 88, 0.6, 0.55, attack=0.15), *_bubbles(210, 3, 0.13, 0.85, 0.12)),
    "puffball": (
        *_bubbles(240, 4, 0.05, 1.25),
        _thud(220, 0.22),
        Tone("noise", 2200, 500, 0.4, 0.35, 0.22, 0.02),
    ),
    "spore_tower": (
        *_bubbles(130, 3, 0.2, 1.12),
        *_repeated(Tone("noise", 600, 1500, 0.3, 0.7, 0.05, 0.1), 3, 0.2),
    ),
    "lasher": (
        Tone("noise", 400, 5000, 0.2, 0.6, attack=0.16),
        Tone("noise", 7000, 2000, 0.05, 0.45, 0.17),
        *_bubbles(520, 3, 0.07, 0.75, 0.22),
    ),
    "sporeling": _bubbles(760, 3, 0.06, 1.18),
    "heartrot": (
        *_repeated(_thud(115), 2, 0.55),
        *_repeated(_thud(92, 0.18), 2, 0.55),
        Tone("noise", 250, 900, 1.2, 0.5, attack=0.5),
        *_bubbles(380, 6, 0.11, 0.85, 0.42),
    ),
}

_RAIDERS = {
    "raider": (*_radio(230, 190), *_clang(1250, 0.22, 0.25, 0.2)),
    "sharpshooter": (*_radio(170), Tone("sine", 3200, 1100, 0.45, 0.25, 0.1), *_clicks(900, 2, 0.11, 0.42)),
    "looter": (*_radio(390, 350, 310), *_repeated(Tone("sine", 2700, 2700, 0.12, 0.22, 0.3), 4, 0.055, 1.09)),
    "saboteur": (
        *_radio(260),
        *_clicks(2400, 2, 0.06, 0.17),
        Tone("noise", 1500, 6000, 0.45, 0.35, 0.28, 0.04),
    ),
    "grenadier": (*_radio(180, 260), _thud(260, 0.26), Tone("sine", 900, 1900, 0.35, 0.15, 0.34, 0.1)),
    "shieldbearer": (*_radio(130), *_clang(230, 0.3, 0.17), *_clang(230, 0.45, 0.36)),
    "corsair": (
        *_radio(240, 215, 190, 150),
        Tone("noise", 1500, 7000, 0.3, 0.3, 0.4, 0.2),
        *_clang(1480, 0.6, 0.6, 0.22),
        *_chant(110, 165, length=0.7, start=0.5),
    ),
}

ENEMY_RECIPES: dict[str, Tones] = _SWARM | _CULT | _MACHINES | _BLOOM | _RAIDERS
