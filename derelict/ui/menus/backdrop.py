"""The title picture behind the menus. It takes seconds to paint, so it is kept on disk."""

import sys
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageOps

from derelict.session.folders import home
from derelict.ui import art
from derelict.ui.art.palette import VOID
from derelict.ui.kit import Ui

SMALL, LARGE = (1280, 720), (1920, 1080)
_pictures: dict[tuple[int, int], Image.Image] = {}


def _paint(size: tuple[int, int], folder: Path) -> None:
    if size in _pictures:
        return
    path = folder / f"title {size[1]}.png"
    # A frozen build has no source files, and holds the painters in its executable.
    painters = [*Path(art.__file__).parent.glob("*.py")] or [Path(sys.executable)]
    painters_changed = max(file.stat().st_mtime for file in painters)
    with suppress(OSError), Image.open(path) as kept:
        if path.stat().st_mtime > painters_changed:
            _pictures[size] = kept.convert("RGBA")
            return
    _pictures[size] = picture = art.title_picture(*size)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        picture.save(path, compress_level=1)


def _covering(source: tuple[int, int], size: tuple[int, int]) -> Image.Image:
    return ImageOps.fit(_pictures[source], size, centering=(0.3, 0.5))


def backdrop(ui: Ui, dim: float = 0) -> None:
    """Cover the window with the title picture. The small one stands in until the large one is ready."""
    share = min(ui.scale, LARGE[0] / ui.width)
    size = round(ui.width * share), round(ui.height * share)
    shown = None
    for source in (SMALL, LARGE) if size[1] > SMALL[1] else (SMALL,):
        is_painted = ui.textures.paint_aside(_paint, source, home() / "cache")
        if not (is_painted and ui.textures.get(_covering, source, size)):
            ui.incomplete = True
            break
        shown = source
    if shown:
        ui.image(_covering, shown, size, at=(ui.box.cx, ui.box.cy), size=(ui.width, ui.height))
    if dim:
        ui.fill(ui.box, VOID, dim)
