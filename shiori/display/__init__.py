"""A world into pixels and sound, and devices into keys.

pyglet picks its platform when `pyglet.gl` is first imported, so `opengl` must choose before `window`, `renderer`,
`overlay`, `atlas`, `shader` or `batch` is imported. The other modules can be imported at any time.
"""
