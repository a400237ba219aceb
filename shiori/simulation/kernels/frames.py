"""A whole run of frames in one call."""

from shiori.machine.bytecode import EARLIER_KEYS_SLOT, FRAME_SLOT, KEYS_SLOT, SIDE_SLOTS
from shiori.simulation.kernels import state as steps
from shiori.simulation.kernels.finding_hits import find_hits
from shiori.simulation.kernels.handlers import handle_hits, visit_objects
from shiori.simulation.kernels.leaving import leave_and_join
from shiori.simulation.kernels.motion import move_all
from shiori.simulation.kernels.native import inline, kernel
from shiori.simulation.kernels.state import DONE, ERRAND, RUNNING, YIELD, State
from shiori.simulation.kernels.turns import run_commands

_WORK_BETWEEN_YIELDS = 20_000_000  # lets Python see an interrupt about ten times a second


@inline
def _begin_frame(state: State) -> int:
    state.work_since_yield += state.work + 100
    state.work, state.outermost_loop, state.answer_count, state.has_guessed = 0, -1, 0, 0
    if state.entering:
        state.entering -= 1
        return RUNNING
    if state.errands or (state.next_stage and state.frame > state.entered_at):
        return ERRAND
    if state.frames_left == 0:
        return DONE
    if state.work_since_yield > _WORK_BETWEEN_YIELDS:
        state.work_since_yield = 0
        return YIELD
    state.frames_left -= 1
    state.frame += 1
    state.globals[FRAME_SLOT] = state.frame - state.frames_undone
    for side in range(len(state.sides)):
        state.globals[side * SIDE_SLOTS + EARLIER_KEYS_SLOT] = state.globals[side * SIDE_SLOTS + KEYS_SLOT]
        state.globals[side * SIDE_SLOTS + KEYS_SLOT] = (state.keys >> (8 * side)) & 255
    return RUNNING


@kernel
def advance(state: State) -> int:
    """Goes on to the end of the frames that were asked for, or up to a reason to stop."""
    while True:
        reason = RUNNING
        if state.step == steps.BETWEEN_FRAMES:
            reason = _begin_frame(state)
        elif state.step == steps.COMMANDS:
            reason = run_commands(state)
        elif state.step == steps.MOTION:
            reason = move_all(state)
        elif state.step == steps.FINDING_HITS:
            reason = find_hits(state)
        elif state.step == steps.HANDLING_HITS:
            reason = handle_hits(state)
        elif state.step == steps.LEAVING_AND_JOINING:
            reason = leave_and_join(state)
        elif state.visiting_steps >> state.step & 1:
            reason = visit_objects(state)
        if reason != RUNNING:
            return reason
        state.step = steps.BETWEEN_FRAMES if state.step == steps.SHOWING else state.step + 1
        state.cursor = state.part = state.high = state.hit_cursor = 0


@kernel
def run_frames(state: State, keys: int, frames: int) -> int:
    state.keys, state.frames_left = keys, frames
    return advance(state)
