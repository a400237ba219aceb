"""Decides how wide a trait's commands may run. The meaning is serial; lanes are used where nobody could tell."""

from shiori.language.graph import Routine, Step
from shiori.language.traits import Trait
from shiori.machine import instructions
from shiori.machine.attributes import STATUS, Field
from shiori.machine.bytecode import REQUEST, SIGNAL, SPAWN, START
from shiori.machine.instructions import WRITE, WRITE_GLOBAL, Effect
from shiori.machine.types import Whom

_HANDING_OVER = (SPAWN, START, SIGNAL, REQUEST)


def _bodies(routines: list[Routine]) -> set[Routine]:
    return {body for routine in routines for segment in routine.exits(SPAWN) for body in segment.routines}


class Turn:
    """What an object of a trait may do in step 2."""

    def __init__(self, trait: Trait, routines: list[Routine]) -> None:
        self.trait = trait
        self.spawns_itself = any(body.trait is trait for body in _bodies(routines))
        commands = [routine for routine in routines if routine.role in ("on_start", "on_frame", "started")]
        self.bodies = _bodies(commands)
        self.steps = [step for routine in commands for step in routine.steps()]
        self.reaches_out = any(routine.exits(SIGNAL, REQUEST) for routine in commands)
        self.used = {step.instruction for step in self.steps}
        self.own_fields = {step.out for step in self.steps if isinstance(step.out, Field)} | {Field("age")}
        self.globals = {step.immediate for step in self.steps if step.instruction is WRITE_GLOBAL}

    def _sees_a_change(self, step: Step) -> bool:
        """For a look at an object of this trait. Any look notices that its object has gone."""
        if step.instruction in instructions.SEARCHING:
            return True
        return step.instruction in instructions.LOOKING_AT_OBJECTS and not self.own_fields.isdisjoint(
            (step.immediate, STATUS)
        )

    def _may_be_sibling(self, whom: Whom) -> bool:
        if isinstance(whom, frozenset):
            return self.trait.number in whom
        return whom in (None, "self") or (whom == "parent" and self.spawns_itself)

    def _can_be_put_off(self, body: Routine) -> bool:
        """Whether a body gives the same object, and does nothing else, if it runs after the spawner's turn."""
        if body.exits(*_HANDING_OVER) or (body.trait and body.trait.kind.name == "player"):
            return False
        for step in body.steps():
            if step.instruction.effect == Effect.WRITES:
                return False
            if step.instruction is instructions.READ_GLOBAL and step.immediate in self.globals:
                return False
            if step.instruction in instructions.LOOKING_AT_OBJECTS:
                is_spawner = step.whom == "parent" or self.trait.kind.name == "player"
                if (
                    WRITE in self.used
                    or step.whom not in ("parent", "player")
                    or (is_spawner and self._sees_a_change(step))
                ):
                    return False
        return True

    @property
    def builds_at_once(self) -> bool:
        return (
            self.reaches_out or instructions.NEXT_HANDLE in self.used or not all(map(self._can_be_put_off, self.bodies))
        )

    @property
    def is_serial(self) -> bool:
        # Ships always are, so that `player` is never a sibling in another lane.
        if self.trait.kind.name == "player" or WRITE in self.used or self.globals or self.builds_at_once:
            return True
        return any(self._sees_a_change(step) and self._may_be_sibling(step.whom) for step in self.steps)


def allows_holes(routine: Routine) -> bool:
    """Whether running it for objects that are gone can neither fault, hang nor be noticed."""
    if routine.exits(*_HANDING_OVER) or any(segment.loop for segment in routine.segments):
        return False
    return not any(
        step.instruction.effect == Effect.WRITES or step.instruction is instructions.CHECK_INDEX or step.out == STATUS
        for step in routine.steps()
    )
