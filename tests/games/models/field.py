def is_outside(place, size, margin):
    """`place` is a complex number, and `size` the field's width and height."""
    return not (-margin <= place.real <= size[0] + margin and -margin <= place.imag <= size[1] + margin)
