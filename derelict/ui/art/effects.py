"""Fire, flashes and other light that comes and goes."""

from random import Random

from PIL import Image, ImageChops, ImageOps

from .masks import Picture, blur, clouds, coloured, cut_out, downward, gain, radial, stacked
from .palette import FIRE, LAMP, PSYCHIC, VISOR, WHITE, Colour, fade, mix, shade
from .pen import FlatSprite, Pen
from .shapes import limb, oval, polar, regular, star

FLAME_FRAMES = 6
BLAST_FRAMES = 6


def glow(colour: Colour, size: int) -> Picture:
    return coloured(radial(size, size), colour)


def spark(size: int) -> Picture:
    canvas = FlatSprite(size)
    canvas.glow(0, 0, 50, FIRE)
    canvas.fill(star(46, 9, 4), LAMP)
    canvas.disc(0, 0, 10, WHITE)
    return canvas.shrunk()


def tracer(colour: Colour, length: int, width: int) -> Picture:
    streak = radial(width, length * 2, 0.9).crop((0, length, width, length * 2))
    streak = ImageChops.multiply(streak, gain(downward((width, length)), 12))
    return stacked(coloured(gain(streak, 1.8), colour), coloured(gain(streak, 3, 120), WHITE))


def muzzle_flash(size: int) -> Picture:
    """Paints a flash that bursts upward from the middle of the picture."""
    canvas = FlatSprite(size, 1.6)
    canvas.glow(0, -14, 64, FIRE, 0.9)
    for scale, colour in ((1, "#FFB040"), (0.62, "#FFF8DC")):
        for bearing, length in ((0, 72), (-62, 30), (62, 30)):
            belly, tip = polar(length * scale * 0.35, bearing), polar(length * scale, bearing)
            canvas.fill(limb((0, 0, 2), (*belly, length * scale / 5), (*tip, 0.2)), colour)
    return canvas.shrunk()


def _burning(heat: Picture) -> Picture:
    """Fire coloured by its heat: red at the fringe and white in the heart."""
    colours = ImageOps.colorize(heat, "#A01408", "#FFF8C8", "#FF8A1A", 30, 245, 125)
    return cut_out(colours, gain(heat, 4, 14))


def flames(size: int, frame: int = 0) -> Picture:
    canvas, flicker = FlatSprite(size, 1.5), Random(frame)
    tongues = Pen(Image.new("L", canvas.picture.size), canvas.scale, canvas.origin)
    licks = [
        (x, tall + flicker.uniform(-12, 12), flicker.uniform(-10, 10))
        for x, tall in ((-30, 56), (-15, 82), (1, 98), (17, 78), (31, 58))
    ]
    for scale, level in ((1, 95), (0.76, 160), (0.5, 215), (0.28, 255)):
        for x, tall, sway in licks:
            joints = ((x * 0.5, 8, 12), (x - sway / 3, -12, 20), (x + sway, -tall / 2, 9), (x, -tall, 0.2))
            tongues.fill(limb(*((u * scale, 30 + v * scale, w * scale) for u, v, w in joints)), level)
    heat = blur(tongues.picture.reduce(canvas.factor), size / 40)
    heat = ImageChops.multiply(heat, gain(clouds(heat.size, size / 7, flicker, 2), 2.1))
    canvas.glow(0, 6, 72, FIRE, 1.1)
    for _ in range(6):
        canvas.disc(flicker.uniform(-42, 42), flicker.uniform(-62, -20), 1.5, LAMP)
    return stacked(canvas.shrunk(), _burning(heat))


def blast(size: int, frame: int = 0) -> Picture:
    """Paints a fireball that swells to three squares across and burns out."""
    age, side = (frame + 1) / BLAST_FRAMES, size * 3
    across = round(side * (0.3 + 0.7 * age**0.6))
    billows = gain(clouds((across, across), across / 7, Random(7)), 1.7, 20)
    ball = ImageChops.multiply(radial(across, across, 0.9), billows)
    fire = Image.new("L", (side, side))
    fire.paste(ball, ((side - across) // 2,) * 2)

    shock = FlatSprite(side)
    shock.ring(14 + 35 * age, fade(mix(LAMP, FIRE, age), 0.8 * (1 - age)), 2.5 * (1.3 - age))
    smoke = coloured(gain(fire, 3 * age, limit=170), "#1A1416")
    return stacked(smoke, shock.shrunk(), _burning(gain(fire, 3 - 2.65 * age)))


def ripple(size: int) -> Picture:
    canvas = FlatSprite(size, 2)
    canvas.ring(92, WHITE, 6)
    canvas.ring(80, fade(WHITE, 0.3), 12)
    return canvas.shrunk()


def plasma(size: int) -> Picture:
    canvas, rng = FlatSprite(size, 1.7), Random(3)
    canvas.glow(0, 0, 84, "#3C8CFF", 1.4)
    for x, y in regular(0, 0, 22, 5):
        canvas.glow(x, y, 34, VISOR, 0.9)
    for bearing in range(0, 360, 51):
        canvas.line(
            [polar(reach, bearing + rng.uniform(-22, 22)) for reach in range(6, 56, 11)], "#E4FBFF", 2
        )
    canvas.glow(0, 0, 26, WHITE, 1.6)
    return canvas.shrunk()


def ward(size: int) -> Picture:
    """Paints a psion's barrier."""
    canvas = FlatSprite(size, 1.6)
    canvas.glow(0, 0, 80, PSYCHIC, 0.9)
    canvas.fill(regular(0, 0, 51, 8, 22.5), fade(shade(PSYCHIC, 0.45), 0.7))
    canvas.edge(regular(0, 0, 51, 8, 22.5), mix(PSYCHIC, WHITE, 0.5), 4)
    for turn in (0, 45):
        canvas.edge(regular(0, 0, 40, 4, turn), PSYCHIC, 2.5)
    canvas.fill(oval(0, 0, 8), WHITE)
    return canvas.shrunk()
