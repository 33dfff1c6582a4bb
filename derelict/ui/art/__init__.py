"""All of the game's pictures, painted with Pillow. Use it as `from derelict.ui import art`.

Painters are deterministic and thread-safe, and return RGBA images. Call them off the main thread and cache.
Squares are (column, row) and pixels (x, y), both with y going down; directions are (dx, dy). A colour is
"#RRGGBB" or an (r, g, b) tuple. Every sprite takes ordinary alpha blending.

Layers, from the back
    1. `void`, then any `wreck`.
    2. Every section's `hull`, then every section's `deck`, so no wall hides a neighbour's floor.
    3. One `torch` for each marine. It is a soft cut-out of the warmly lit ship, so torches overlap without
       glare. It belongs to its square: when the marine moves or turns, fade it into a new one.
    4. Remains, `growth`, `reach` and markers; doors and tokens; `base` and `figure`; effects; the HUD.

The ship and the things on it take `size`, the side of a square in pixels. A `PlacedPicture` has the pixel of
its top left corner, where square (c, r) starts at (c * size, r * size). A thing on a square is painted larger
than the square, to hold glow and shadow: centre it there and do not scale it to fit. What has a direction
faces up, and a door bars a way that runs up and down. `cracked_wall` and `chevrons` lie at the top edge.
Panels, pips, badges, backdrops, icons, `portrait`, `glow`, `spark` and `tracer` are as large as asked.

`figure`, `portrait`, `token` and `card_art` each have a twin that can show a mod's own picture instead.
`palette` holds the colours. FONT_FILES are the faces of the family FONT_NAME, for the window to load.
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
from .figures import BODIES, GEAR, WEAPONS, base, figure, portrait, remains_of, selection_ring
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
    quarry,
    reach,
    warned_square,
)
from .obstacles import OBSTACLES, obstacle
from .pieces import BLIP_FRAMES, barricade, blip, door, face_down_token, power_field, token
from .sections import Decor, LitSection, PaintedSection, PlacedPicture, ghost, section
from .title import title_picture
from .torches import torch
from .wordmark import emblem, logo
