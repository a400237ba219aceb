"""The one shader, and the OpenGL state that goes with it.

Blend mode, clipping and atlas page are all properties of a vertex. So no change of state ever splits the scene,
and objects are drawn strictly in order however those three are mixed.
"""

from pyglet import gl
from pyglet.graphics import Group
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.image import Texture

from shiori.display.kernels.quads import ADDS, CLIPPED, CRISP, SECOND_SIDE, TEXEL_PARTS

_VERTEX = f"""#version 330 core
in vec2 position;  // in the game's window
in vec4 texel;     // x, y, page and flags, as fractions of 65535
in vec4 color;

uniform vec2 window;
uniform vec4 first_field, second_field;  // left, top, right, bottom

out vec2 place;
flat out float page;
flat out float crisp;
flat out vec4 tint;

void main() {{
    vec4 whole = floor(texel * 65535.0 + 0.5);
    int flags = int(whole.w);
    place = whole.xy + vec2(float(flags >> 8) / {TEXEL_PARTS}.0, 0.0);
    page = whole.z;
    crisp = float(flags & {CRISP});
    // With premultiplied alpha, light that hides nothing is added.
    tint = vec4(color.rgb * color.a, (flags & {ADDS}) != 0 ? 0.0 : color.a);

    vec4 field = (flags & {SECOND_SIDE}) != 0 ? second_field : first_field;
    vec4 inside = (flags & {CLIPPED}) != 0 ? vec4(position - field.xy, field.zw - position) : vec4(1.0);
    gl_ClipDistance[0] = inside.x;
    gl_ClipDistance[1] = inside.y;
    gl_ClipDistance[2] = inside.z;
    gl_ClipDistance[3] = inside.w;
    gl_Position = vec4((position / window - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}}
"""

_FRAGMENT = """#version 330 core
in vec2 place;
flat in float page;
flat in float crisp;
flat in vec4 tint;

uniform sampler2DArray atlas;
uniform vec2 atlas_size;

out vec4 pixel;

void main() {
    // Narrowing the blend between two texels to one pixel keeps them square, yet evenly wide at any zoom.
    vec2 seam = floor(place + 0.5);
    vec2 sharpened = seam + clamp((place - seam) / clamp(fwidth(place), 0.001, 1.0), -0.5, 0.5);
    pixel = tint * texture(atlas, vec3((crisp > 0.0 ? sharpened : place) / atlas_size, page));
}
"""

_FIELD_EDGES = [gl.GL_CLIP_DISTANCE0 + edge for edge in range(4)]


class SceneGroup(Group):
    def __init__(self) -> None:
        super().__init__()
        self.program = ShaderProgram(Shader(_VERTEX, "vertex"), Shader(_FRAGMENT, "fragment"))

    def use(self, atlas: Texture, window: tuple[int, int], fields: list[tuple[int, int, int, int]]) -> None:
        self._atlas = atlas
        self.program["window"] = window
        self.program["first_field"], self.program["second_field"] = fields
        self.program["atlas_size"] = atlas.width, atlas.height

    def set_state(self) -> None:
        self.program.use()
        self._atlas.bind()
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        for ability in (gl.GL_BLEND, *_FIELD_EDGES):
            gl.glEnable(ability)

    def unset_state(self) -> None:
        for ability in (gl.GL_BLEND, *_FIELD_EDGES):
            gl.glDisable(ability)
        self.program.stop()
