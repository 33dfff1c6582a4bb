"""All of the game's pictures, painted with Pillow. Use it as `from derelict.ui import art`.

Painters are deterministic and thread-safe, and return RGBA images. Call them off the main thread and cache.
Squares are (column, row) and pixels (x, y), both with y going down; directions are (dx, dy). A colour is
"#RRGGBB" or an (r, g, b) tuple. Every sprite takes ordinary alpha blending.

Layers, from the back
    1. `void`, then any `wreck`.
    2. Every section's `hull`, then every section's `deck`, so no wall hides a neighbour's floor.
    3. One `torch` for each marine. It is a soft cut-out of the warmly lit ship, so torches overlap without
       glare. It belongs to its square: when the marine moves or turns, fade it into a new one.
    4. `splat`, `growth`, `reach` and markers; doors and tokens; `base` and `figure`; effects; the HUD.

The ship. `size` is the side of a square in pixels.
    section(squares, openings, size, seed=0, tint=DECK) -> Section(hull, deck, lit)
        `openings` are (square, direction) pairs with no wall: list every side that meets another section's
        floor, and paint again when that changes. `hull` and `deck` are each Placed(image, origin): the origin
        is the pixel of the top left corner, where square (c, r) starts at (c * size, r * size).
    ghost(squares, openings, size, colour=CONNECTION) -> Placed(image, origin)
    torch(sections, square, facing, size, blocked=()) -> Placed(image, origin)
        `sections` is the `lit` of each. Light stops at `blocked` squares (shut doors).

Things on a square. `size` is the side of a square. The image is larger, to hold glow and shadow: centre it on
the square and do not scale it to fit. What has a direction faces up; a door bars a way that runs up and down.
    figure(body, weapon="none", gear="none", colour=None, size=64)      names in BODIES, WEAPONS and GEAR
    portrait(body, weapon, gear, colour, size)                          the figure fitted to size × size
    base(colour, size)  selection_ring(size)  blip(size, frame=0)       frame < BLIP_FRAMES
    door(state, size)                                                   closed, damaged, open, wrecked
    face_down_token(size)  token(icon, colour, size)  barricade(size)  power_field(on, size)
    growth(size, seed=0)  breach(size, seed=0)  splat(colour, size, seed=0)
    cracked_wall(size)  chevrons(size, colour=CONNECTION)               both at the square's top edge
    objective_marker(icon, size, colour=OBJECTIVE)  exit_marker(size)
    bulkhead(size)  ladder(is_top, size)  hole(size, seed=0)  duct(size)  entry(size)
    plasma(size)  ward(size)  facing(colour, size)  arrow(colour, size)  count(number, colour, size)
    flames(size, frame=0)                                               frame < FLAME_FRAMES
    reach(colour, size, icon=None)  brackets(size, colour=WHITE)
    plate(player, hits, most_hits, actions, size)                       an enemy's player is None
    cursor(colour, size)  hatching(colour, size)  ripple(size)  pointer(colour, size, bearing=0)
    muzzle_flash(size)  blast(size, frame=0)                            frame < BLAST_FRAMES

Everything else is exactly as large as asked.
    glow(colour, size)  spark(size)  tracer(colour, length, width)      the tracer's head is up
    void(width, height, seed=0)  title_picture(width, height)           its left third is dark, for a menu
    logo(width)  wreck(size, seed=0)  card_art(icon, colour, width, height)
    icon(name, size, colour)                                            an unknown name paints a question mark
    panel(width, height, fill=PANEL, edge=BORDER, cut=7)  banner(width, height, colour)
    key_cap(label, height, hot=False)  die(face, style, size)           1 to 7; marine, enemy, overkill, dim
    command_point(full, size)  threat_segment(full, width, height)  hit_pip(full, size)
    action_pip(full, colour, size)  status_badge(icon, colour, size)  player_badge(player, size)

`own` has `figure`, `portrait`, `token` and `card_art` again, for what may have a mod's picture instead.

`palette` holds the colours and PLAYERS (0 to 3, each a `colour` and a `shape`). FONT_FILES are the faces of
the family FONT_NAME, for the window to load.
"""

from . import palette
from .backdrop import void, wreck
from .cards import card_art
from .damage import breach, cracked_wall, growth, splat
from .effects import (
    BLAST_FRAMES,
    FLAME_FRAMES,
    blast,
    flames,
    glow,
    muzzle_flash,
    plasma,
    ripple,
    spark,
    tracer,
    ward,
)
from .figures import BODIES, GEAR, WEAPONS, base, figure, portrait, selection_ring
from .fittings import bulkhead, duct, entry, hole, ladder
from .hud import (
    action_pip,
    banner,
    command_point,
    die,
    hit_pip,
    key_cap,
    panel,
    plate,
    player_badge,
    status_badge,
    threat_segment,
)
from .lettering import FONT_FILES, FONT_NAME, icon
from .markers import (
    arrow,
    brackets,
    chevrons,
    count,
    cursor,
    exit_marker,
    facing,
    hatching,
    objective_marker,
    pointer,
    reach,
)
from .pieces import BLIP_FRAMES, barricade, blip, door, face_down_token, power_field, token
from .sections import Lit, Placed, Section, ghost, section
from .title import title_picture
from .torches import torch
from .wordmark import logo

__all__ = [
    "BLAST_FRAMES",
    "BLIP_FRAMES",
    "BODIES",
    "FLAME_FRAMES",
    "FONT_FILES",
    "FONT_NAME",
    "GEAR",
    "WEAPONS",
    "Lit",
    "Placed",
    "Section",
    "action_pip",
    "arrow",
    "banner",
    "barricade",
    "base",
    "blast",
    "blip",
    "brackets",
    "breach",
    "bulkhead",
    "card_art",
    "chevrons",
    "command_point",
    "count",
    "cracked_wall",
    "cursor",
    "die",
    "door",
    "duct",
    "entry",
    "exit_marker",
    "face_down_token",
    "facing",
    "figure",
    "flames",
    "ghost",
    "glow",
    "growth",
    "hatching",
    "hit_pip",
    "hole",
    "icon",
    "key_cap",
    "ladder",
    "logo",
    "muzzle_flash",
    "objective_marker",
    "palette",
    "panel",
    "plasma",
    "plate",
    "player_badge",
    "pointer",
    "portrait",
    "power_field",
    "reach",
    "ripple",
    "section",
    "selection_ring",
    "spark",
    "splat",
    "status_badge",
    "threat_segment",
    "title_picture",
    "token",
    "torch",
    "tracer",
    "void",
    "ward",
    "wreck",
]
