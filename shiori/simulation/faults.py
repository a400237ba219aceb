"""What to tell an author about a fault while running."""

from shiori.language.checker.expressions import out_of_range
from shiori.language.diagnostics import ContentError, error
from shiori.machine import bytecode, limits
from shiori.machine.program import Program
from shiori.simulation.kernels.state import State

_NOT_FINITE = "a division by zero or the root of a negative number is the usual cause"
_FAULTS = {
    bytecode.WRONG_ARGUMENTS: (
        "the trait that this spawns cannot take these arguments",
        "it lacks a var, or has it as another type",
    ),
    bytecode.POS_NOT_FINITE: ("the position is no longer a finite number", _NOT_FINITE),
    bytecode.VEL_NOT_FINITE: ("the velocity, and so the position, is no longer a finite number", _NOT_FINITE),
    bytecode.ACC_NOT_FINITE: ("the acceleration, and so the position, is no longer a finite number", _NOT_FINITE),
    bytecode.NO_SUCH_SIDE: ("this game has no such side", "sides count from 0, and game.yaml says how many there are"),
    bytecode.OBJECT_GONE: (
        "this reads an object that is gone",
        "test the handle first: it is false once its object has gone",
    ),
    bytecode.NEVER_WAITS: ("this loop never waits, or does too much in one frame", "put a 'wait' in it"),
    bytecode.TOO_MUCH_WORK: ("this does too much in one frame", "do the objects multiply, or never leave?"),
    bytecode.TOO_DEEP: (
        f"'start', 'spawn' and 'signal' are nested more than {limits.NESTING} deep",
        "put a 'wait' before this",
    ),
    bytecode.TOO_MANY_OBJECTS: (
        f"this would make more than {limits.OBJECTS:,} objects",
        "do they multiply, or never leave?",
    ),
    bytecode.TOO_MANY_SETS: (
        f"this would start more than {limits.STARTED_SETS:,} command sets",
        "do they multiply, or never end?",
    ),
    bytecode.TOO_FAST: (
        f"this object crosses more than {limits.SWEEP_CELLS:,} cells of terrain in one frame",
        "is its speed growing without end?",
    ),
    bytecode.TOO_MANY_HITS: (
        f"there are more than {limits.HITS:,} hits in one frame, or too many near misses",
        "too many objects overlap",
    ),
}


def describe_fault(state: State, program: Program) -> ContentError:
    if state.fault == bytecode.INDEX_OUT_OF_RANGE:
        message, hint = out_of_range(state.fault_value, state.fault_limit), "'%' or clamp() keeps an index in range"
    elif state.fault == bytecode.ASSERTION_FAILED:
        message, hint = f"this assertion failed: {program.strings[int(state.fault_value)]}".removesuffix(": "), ""
    elif state.fault == bytecode.NO_SUCH_SOUND:
        message, hint = f"there is no sound '{program.strings[int(state.fault_value)]}'", "each is named in game.yaml"
    elif state.fault == bytecode.NO_SUCH_VAR:
        other = program.traits[int(state.fault_value) % bytecode.GROUPS // limits.SIDES]
        name = list(program.fields)[int(state.fault_limit)].name.split()[-1]
        message, hint = (
            f"this object is a '{other.name}', which has no var '{name}'",
            "give it one, or test what it is first",
        )
    else:
        message, hint = _FAULTS[state.fault]
    return running_fault(state, program, state.fault_trait, state.fault_location, message, hint)


def situation(state: State, program: Program, trait: int) -> str:
    description = program.traits[trait]
    return f"(in {'stage' if description.is_stage else 'trait'} '{description.name}', at frame {state.frame})"


def out_of_memory(state: State, program: Program) -> ContentError:
    maker, message = program.segments[state.last_maker], f"this would take more than {limits.WORLD_BYTES:,} bytes"
    return running_fault(state, program, maker["trait"], maker["location"], message, "do they multiply, or never end?")


def running_fault(state: State, program: Program, trait: int, location: int, message: str, hint: str) -> ContentError:
    return error(program.locations[location], f"{message} {situation(state, program, trait)}", hint)
