"""Fire, flashes and other light that comes and goes."""

from random import Random

from PIL import Image, ImageChops, ImageOps

from .masks import Picture, blur, clouds, coloured, cut_out, downward, gain, radial, stacked
from .palette import FIRE, LAMP, WHITE, Colour, fade, mix
from .pen import Canvas
from .shapes import limb, polar, star

FLAME_FRAMES = 6
BLAST_FRAMES = 6


def glow(colour: Colour, size: int) -> Picture:
    return coloured(radial(size, size), colour)


def spark(size: int) -> Picture:
    canvas = Canvas(size)
    canvas.glow(0, 0, 50, FIRE)
    canvas.fill(star(46, 9, 4), LAMP)
    canvas.disc(0, 0, 10, WHITE)
    return canvas.shrunk()


def tracer(colour: Colour, length: int, width: int) -> Picture:
    streak = radial(width, length * 2, 0.9).crop((0, length, width, length * 2))
    streak = ImageChops.multiply(streak, gain(downward((width, length)), 12))
    return stacked(coloured(gain(streak, 1.8), colour), coloured(gain(streak, 3, 120), WHITE))


def muzzle_flash(size: int) -> Picture:
    """It bursts upward from the middle of the picture."""
    canvas = Canvas(size, 1.6)
    canvas.glow(0, -14, 64, FIRE, 0.9)
    for scale, colour in ((1, "#FFB040"), (0.62, "#FFF8DC")):
        for bearing, length in ((0, 68), (-38, 36), (38, 36), (-82, 24), (82, 24)):
            belly, tip = polar(length * scale * 0.35, bearing), polar(length * scale, bearing)
            canvas.fill(limb((0, 0, 2), (*belly, length * scale / 5), (*tip, 0.2)), colour)
    return canvas.shrunk()


def _burning(heat: Picture) -> Picture:
    """Fire coloured by its heat: red at the fringe and white in the heart."""
    colours = ImageOps.colorize(heat, "#A01408", "#FFF8C8", "#FF8A1A", 30, 245, 125)
    return cut_out(colours, gain(heat, 4, 14))


def flames(size: int, frame: int = 0) -> Picture:
    canvas, places, flicker = Canvas(size, 1.5), Random(1), Random(frame)
    heat = Image.new("L", canvas.picture.size)
    for x, y in ((-14, -6), (18, -10), (-30, 14), (32, 16), (0, 22), (-18, 38), (18, 40)):
        tall, sway = places.uniform(40, 52) + flicker.uniform(-9, 9), flicker.uniform(-9, 9)
        tongue = Canvas(size, 1.5)
        for scale, level in ((1, 0.36), (0.72, 0.6), (0.44, 0.95)):
            joints = ((0, 4, 6), (-sway / 3, -8, 17), (sway, -tall / 2, 7), (-sway / 2, -tall, 0.2))
            outline = limb(*((x + dx * scale, y + dy * scale, width * scale) for dx, dy, width in joints))
            tongue.fill(outline, fade(WHITE, level))
        heat = ImageChops.lighter(heat, tongue.picture.getchannel("A"))
    canvas.glow(0, 6, 72, FIRE, 1.1)
    for _ in range(6):
        canvas.disc(flicker.uniform(-42, 42), flicker.uniform(-62, -20), 1.5, LAMP)
    return stacked(canvas.shrunk(), _burning(blur(heat.reduce(canvas.factor), size / 55)))


def blast(size: int, frame: int = 0) -> Picture:
    """A fireball that swells to three squares across and burns out."""
    age, side = (frame + 1) / BLAST_FRAMES, size * 3
    across = round(side * (0.3 + 0.7 * age**0.6))
    billows = gain(clouds((across, across), across / 7, Random(7)), 1.7, 20)
    ball = ImageChops.multiply(radial(across, across, 0.9), billows)
    fire = Image.new("L", (side, side))
    fire.paste(ball, ((side - across) // 2,) * 2)

    shock = Canvas(side)
    shock.ring(14 + 35 * age, fade(mix(LAMP, FIRE, age), 0.8 * (1 - age)), 2.5 * (1.3 - age))
    smoke = coloured(gain(fire, 3 * age, limit=170), "#1A1416")
    return stacked(smoke, shock.shrunk(), _burning(gain(fire, 3 - 2.65 * age)))
