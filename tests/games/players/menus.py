def press(world, *keys, patience=60):
    """Taps each key after so many frames, in which a menu comes to listen."""
    for key in keys:
        world.step(frames=patience)
        world.step(keys=key)
    world.step(frames=60)
