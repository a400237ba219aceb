"""Prints the median seconds that pyglet.sprite or Arcade takes to put a frame's places and rotations into its batch.

python python_sprites.py pyglet|arcade COUNT FRAMES

Working those out is not timed, and neither is drawing. Each library is given its quickest public calls.
"""

import os
import random
import statistics
import sys
import time


def pyglet_filler(count):
    from shiori.display.opengl import hidden_window

    hidden_window()
    import pyglet

    image, batch = pyglet.image.create(16, 16).get_texture(), pyglet.graphics.Batch()
    sprites = [pyglet.sprite.Sprite(image, batch=batch) for _ in range(count)]

    def fill(places, rotations):
        for sprite, place, rotation in zip(sprites, places, rotations, strict=True):
            sprite.position = place
            sprite.rotation = rotation

    return fill, 3


def arcade_filler(count):
    os.environ["ARCADE_HEADLESS"] = "True"
    import arcade

    # A lazy list fills the same arrays as any other, and waits for its first draw to ask for OpenGL.
    texture, batch = arcade.make_circle_texture(16, arcade.color.WHITE), arcade.SpriteList(lazy=True)
    batch.extend([arcade.Sprite(texture) for _ in range(count)])
    sprites = list(batch)

    def fill(places, rotations):
        for sprite, place, rotation in zip(sprites, places, rotations, strict=True):
            sprite.position = place
            sprite.angle = rotation

    return fill, 2


def main(library, count, frames):
    fill, dimension = {"pyglet": pyglet_filler, "arcade": arcade_filler}[library](count)
    times = []
    for _ in range(frames):
        places = [(random.uniform(0, 384), random.uniform(0, 448), 0)[:dimension] for _ in range(count)]
        rotations = [random.uniform(0, 360) for _ in range(count)]
        began = time.thread_time()
        fill(places, rotations)
        times.append(time.thread_time() - began)
    print(statistics.median(times))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
