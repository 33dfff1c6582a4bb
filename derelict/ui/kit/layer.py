from .quads import TexturePage
from .textures import Textures


class Layer:
    """Some pictures, and the text that lies over them. Positions are pixels, with y going up."""

    def __init__(self, textures: Textures) -> None:
        self.pictures, self._text = textures.quads(), textures.quads()
        self.lines: list[tuple[TexturePage, bytes]] = []

    def clear(self) -> None:
        self.pictures.clear()
        self._text.clear()
        self.lines = []

    def draw(self) -> None:
        if not self._text:
            # Sorted by page, so that each font takes one call.
            for page, packed in sorted(self.lines, key=lambda line: id(line[0])):
                self._text.extend(page, packed)
        self.pictures.draw()
        self._text.draw()
