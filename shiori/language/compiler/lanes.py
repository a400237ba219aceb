"""Decides how wide a trait's commands may run. The meaning is serial; lanes are used where nobody could tell."""

from collections import defaultdict
from math import inf

from shiori.language.checker.unit import Unit
from shiori.language.graph import TURN_ROLES, Routine, Step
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
        commands = [routine for routine in routines if routine.role in TURN_ROLES]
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


def _parents(routines: dict[Trait, list[Routine]]) -> dict[Trait | None, set[Trait]]:
    parents: dict[Trait | None, set[Trait]] = defaultdict(set)
    for trait, own in routines.items():
        for body in _bodies(own):
            parents[body.trait].add(trait)
    return parents


def early_movers(unit: Unit, routines: dict[Trait, list[Routine]]) -> set[Trait]:
    """The traits whose objects nothing can look at or change from their own turn until step 4 has ended."""
    parents = _parents(routines)
    # For each way of naming an object, the last turn in which it may be used. Others' commands run in any turn.
    last_use: dict[Whom, float] = defaultdict(lambda: -1)
    last_signal = -1.0
    for trait, own in routines.items():
        spawners = frozenset(each.number for each in parents[trait])
        for routine in own:
            if routine.role not in (*TURN_ROLES, "signal", "destroy", "body", "move"):
                continue
            turn = trait.number if routine.role in ("on_start", "on_frame") else inf
            last_signal = max(last_signal, turn if routine.exits(SIGNAL) else -1)
            for step in routine.steps():
                whom = step.whom
                if whom == "parent":
                    # A body runs before its spawner's turn is over.
                    whom = frozenset() if routine.role == "body" else spawners
                if step.instruction is WRITE or step.instruction in instructions.LOOKING_AT_OBJECTS:
                    last_use[whom] = max(last_use[whom], turn)
    seen = {trait for whom, turn in last_use.items() for trait in unit.possible(whom) if trait.number <= turn}

    def moves_by_itself(routine: Routine) -> bool:
        return routine.role != "move" or all(step.instruction.effect == Effect.NONE for step in routine.steps())

    return {
        trait
        for trait, own in routines.items()
        if trait not in seen
        and not (trait.is_stage or trait.kind.name == "player")
        and all(map(moves_by_itself, own))
        and (last_signal < trait.number or all(routine.role not in ("signal", "destroy") for routine in own))
    }
