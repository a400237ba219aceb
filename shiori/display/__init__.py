"""A world into pixels and sound, and devices into keys.

pyglet picks its platform when `pyglet.gl` is first imported, so `opengl` must choose before `window`, `menus.overlay`,
or a module of `drawing` or `preview` (other than `places`) is imported. The rest can be imported at any time.
"""
