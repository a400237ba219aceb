"""Drawing with OpenGL: the textures, the shader and the vertex lists. `renderer` is the way in."""
