"""Rectangles of picture, packed for the graphics card.

They take the place of Arcade's sprites and labels, whose objects cost too much to lay out afresh in a frame.
"""

from struct import Struct

import pyglet
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Program, Texture2D

from derelict.ui.art.palette import Rgba

from .atlas import Atlas, Texture

TexturePage = Texture2D | pyglet.image.Texture
"""Fonts keep their letters on pages of their own."""
QUAD = Struct("9f4B")
"""A quad is its middle, its size, its angle in degrees clockwise, its region of a page, and its tint."""
VERTEX = """#version 330
in vec4 in_box;
in float in_angle;
in vec4 in_region;
in vec4 in_tint;
out Quad { vec4 box; float angle; vec4 region; vec4 tint; } quad;

void main() {
    quad.box = in_box;
    quad.angle = radians(in_angle);
    quad.region = in_region;
    quad.tint = in_tint;
}
"""
GEOMETRY = """#version 330
layout (points) in;
layout (triangle_strip, max_vertices = 4) out;
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform sampler2D page;
in Quad { vec4 box; float angle; vec4 region; vec4 tint; } quad[];
out vec2 place;
flat out vec4 bounds;
flat out vec4 tint;

void main() {
    vec4 box = quad[0].box, region = quad[0].region;
    float angle = quad[0].angle;
    mat2 turn = mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
    // Half a pixel inside its region, so that no neighbour on the page bleeds in.
    vec2 inset = 0.5 / vec2(textureSize(page, 0));
    for (int number = 0; number < 4; number++) {
        vec2 corner = vec2(number / 2, number % 2);
        gl_Position = window.projection * vec4(box.xy + turn * ((corner - 0.5) * box.zw), 0, 1);
        place = mix(region.xy, region.zw, corner);
        bounds = vec4(min(region.xy, region.zw) + inset, max(region.xy, region.zw) - inset);
        tint = quad[0].tint;
        EmitVertex();
    }
}
"""
FRAGMENT = """#version 330
uniform sampler2D page;
in vec2 place;
flat in vec4 bounds;
flat in vec4 tint;
out vec4 colour;

void main() {
    colour = texture(page, min(max(place, bounds.xy), bounds.zw)) * tint;
}
"""


def quad_program(ctx: ArcadeContext) -> Program:
    return ctx.program(vertex_shader=VERTEX, geometry_shader=GEOMETRY, fragment_shader=FRAGMENT)


class Quads:
    """A list of textured rectangles. They are drawn in order, with one call for each run on the same page."""

    def __init__(self, program: Program, atlas: Atlas) -> None:
        self._program, self._atlas, self._ctx = program, atlas, program.ctx
        self._buffer = self._ctx.buffer(reserve=QUAD.size, usage="dynamic")
        names = ["in_box", "in_angle", "in_region", "in_tint"]
        self._geometry = self._ctx.geometry([BufferDescription(self._buffer, "4f 1f 4f 4f1", names)])
        self._array = self._geometry.instance(program)
        self.clear()

    def __len__(self) -> int:
        return len(self.packed) // QUAD.size

    def clear(self) -> None:
        self.packed = bytearray()
        self.runs: list[tuple[TexturePage, int]] = []
        """A run is a page, and the number of its first quad."""
        self._page: TexturePage | None = None
        self._is_sent = False

    def add(
        self, texture: Texture, x: float, y: float, width: float, height: float, angle: float, tint: Rgba
    ) -> None:
        """Add a picture by its middle, with y going up."""
        page = texture.page
        if page is None or not (page is self._atlas.page or texture.is_fixed):
            page = self._atlas.upload(texture)
        self.extend(page, QUAD.pack(x, y, width, height, angle, *texture.region, *tint))

    def extend(self, page: TexturePage, packed: bytes) -> None:
        if page is not self._page:
            self._page = page
            self.runs.append((page, len(self)))
        self.packed += packed

    def since(self, first: int) -> list[tuple[TexturePage, bytes]]:
        """Give the quads from this one on, to be added again later."""
        size, ends = QUAD.size, [start for _, start in self.runs[1:]] + [len(self)]
        return [
            (page, bytes(self.packed[max(start, first) * size : end * size]))
            for (page, start), end in zip(self.runs, ends, strict=False)
            if end > first
        ]

    def draw(self) -> None:
        """Nothing may be added between a drawing and the next `clear`."""
        if not self.packed:
            return
        if not self._is_sent:
            self._buffer.orphan(len(self.packed))
            self._buffer.write(self.packed)
            self._is_sent = True
        self._program.use()  # type: ignore[no-untyped-call]
        ends = [first for _, first in self.runs[1:]] + [len(self)]
        for (page, first), end in zip(self.runs, ends, strict=True):
            if isinstance(page, Texture2D):
                page.use(0)
            else:
                page.bind(0)
            self._array.render(self._ctx.POINTS, first, end - first)
