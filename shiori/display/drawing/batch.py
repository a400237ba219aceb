"""The pyglet batch, whose vertex lists the kernel fills in place."""

from typing import Any

import numpy
from pyglet import gl
from pyglet.graphics import Batch, Group

from shiori.display.drawing.shader import SceneGroup
from shiori.display.kernels.quads import CHUNK_QUADS

# Each attribute's format for pyglet, and the type in which the kernel writes it.
_ATTRIBUTES = {"position": ("f", numpy.float32), "texel": ("Hn", numpy.int64), "color": ("Bn", numpy.int64)}
_INDICES = (numpy.arange(CHUNK_QUADS)[:, None] * 4 + (0, 1, 2, 0, 2, 3)).ravel()


class Chunk:
    """A vertex list with room for `CHUNK_QUADS`. The scene grows by whole chunks, so growing copies nothing.

    It works on the list's domain, because the list's own properties upload all of it whatever part has changed, set
    indices one by one in Python, and remember every size that they were ever asked for.
    """

    def __init__(self, batch: Batch, scene: SceneGroup, order: int) -> None:
        self._group = Group(order, parent=scene)
        formats = {name: {**scene.program.attributes[name], "format": _ATTRIBUTES[name][0]} for name in _ATTRIBUTES}
        domain: Any = batch.get_domain(True, False, gl.GL_TRIANGLES, self._group, formats)
        self._domain = domain
        self._domain.create(4 * CHUNK_QUADS, len(_INDICES))
        numpy.ctypeslib.as_array(self._domain.index_buffer.data)[: len(_INDICES)] = _INDICES
        self._index_count = len(_INDICES)
        self.memory = [
            numpy.frombuffer(self._domain.attrib_name_buffers[name].data, dtype)
            for name, (_, dtype) in _ATTRIBUTES.items()
        ]

    def show(self, quads: int) -> None:
        """Has the batch draw the first `quads` of `memory`."""
        if self._group.visible != (quads > 0):
            self._group.visible = quads > 0
        if quads:
            self._domain.safe_index_realloc(0, self._index_count, 6 * quads)
            self._index_count = 6 * quads
            for buffer in self._domain.attrib_name_buffers.values():
                buffer.invalidate_region(0, 4 * quads)
