"""Gets the engine to work out expressions, at run time or while compiling."""

import numpy as np


def literal(value):
    """Trait text that gives back exactly this number or vector."""
    if np.ndim(value):
        return f"({', '.join(map(literal, value))})"
    digits = np.format_float_positional(float(value), trim="-")
    return f"({digits})" if digits.startswith("-") else digits


def at_run_time(load, expressions, inputs, lane_width=256):
    """One array for each expression, with a row for each of the `inputs`: dicts of numbers and vectors by name.

    Each input goes to an object of its own as spawn arguments, so the compiler cannot fold anything.
    """
    names = list(inputs[0])
    arrays = "\n".join(f"parameter all_{name} = [{', '.join(literal(row[name]) for row in inputs)}]" for name in names)
    arguments = ", ".join(f"{name}: all_{name}[i]" for name in names)
    declared = "\n".join(f"var {name} = {literal(inputs[0][name])}" for name in names)
    results = "\n".join(f"var result_{index} = {text}" for index, text in enumerate(expressions))
    again = "\n".join(f"result_{index} = {text}" for index, text in enumerate(expressions))
    world = load(f"""
        trait Source: palette {{
            {arrays}
            on start {{ for i in 0..{len(inputs)} {{ spawn Row({arguments}) }} }}
        }}
        trait Row: palette {{
            {declared}
            {results}
            on start {{ {again} }}
        }}
    """).start(lane_width=lane_width)

    def read():
        world.step()
        return [np.array(getattr(world.objects("Row"), f"result_{index}")) for index in range(len(expressions))]

    from_body, from_commands = read(), read()
    for text, first, second in zip(expressions, from_body, from_commands, strict=True):
        np.testing.assert_array_equal(first, second, err_msg=f"a body and a command disagree on {text}")
    return from_commands


def while_compiling(load, expressions):
    """The value of each constant expression. A `const` has no run time, so these are folded."""
    constants = "\n".join(f"const FOLDED_{index} = {text}" for index, text in enumerate(expressions))
    results = "\n".join(f"var result_{index} = FOLDED_{index}" for index in range(len(expressions)))
    rows = load(f"{constants}\ntrait Row: palette {{\n{results}\n}}").start().objects("Row")
    return [np.array(getattr(rows, f"result_{index}"))[0] for index in range(len(expressions))]
