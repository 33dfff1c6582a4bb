from collections.abc import Callable

from .canvas import Canvas
from .host import Host


class Pane:
    """A canvas that is composed again only when what it shows has changed."""

    def __init__(self, app: Host, compose: Callable[[Canvas], None]) -> None:
        self.app, self.compose = app, compose
        self.canvas = Canvas(app.textures)
        self._shown: object = None
        self._pictures = -1

    def draw(self, scale: float, state: object) -> None:
        canvas, state = self.canvas, (self.app.pixels, scale, self.app.textures.pages, state)
        if state != self._shown or (canvas.incomplete and self._pictures != self.app.textures.version):
            self._shown, self._pictures = state, self.app.textures.version
            canvas.fit(self.app.pixels, scale)
            canvas.begin()
            self.compose(canvas)
        canvas.draw()
