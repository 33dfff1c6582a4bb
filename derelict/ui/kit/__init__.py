"""What screens are made of.

A screen
    class Example(Screen):
        def compose(self, ui: Ui) -> None:
            box = Box(20, 20, 300, 120)
            ui.panel(box)
            ui.text("Hello", box.x + 12, box.y + 20, size=18, bold=True, width=box.w - 24)
            ui.image(art.die, 6, "marine", ui.px(32), at=(280, 50))
            ui.button("end", Box(32, 80, 200, 44), "End turn", self.end_turn, prompt="end_turn")

    `compose` describes the whole picture in logical units from the top left. It must reflow to fit any
    `ui.box` down to `LEAST`, with no text under 14 (see `scaling`). `ui.is_small` says when to
    fold panels away, `ui.paged` pages controls, a `Page` scrolls text, and `dialog` shrinks to the window.
    It runs again only after `refresh()`, a press, a change of hover, a resize or a finished painting.
    Composing is cheap, so calling `refresh()` in each frame of an animation is fine.
    Text lies over the pictures of its own layer: call `ui.layer()` before a card or tip that covers text.
    What is under an overlay is drawn, but gets no input or update.

A screen reaches the window through `Host`, or through `navigation.Navigator` if it leads to others.
"""

from .box import Box
from .canvas import Canvas
from .host import Host
from .pane import Pane
from .screen import Overlay, Screen
from .textures import Painted, Textures
from .widgets import Ui
