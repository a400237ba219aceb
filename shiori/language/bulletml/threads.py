"""What each thread can do, so that it pays only for that. A thread is a top action, or all of a bullet's actions."""

from functools import cache

from shiori.language.bulletml.elements import ACTIONS, CHANGES, Element, reached
from shiori.language.bulletml.patterns import Pattern
from shiori.language.diagnostics import error
from shiori.machine import limits

_HOLDERS = (*ACTIONS, "fireRef", "repeat")  # of other commands
_REFERENCE_DEPTH = limits.CALL_DEPTH - 8  # the rest is for the library's own calls


def _in_same_thread(element: Element) -> list[Element]:
    if element.tag == "bullet":
        return element.all("speed", "direction")
    return [element.target] if element.target else element.children


def _fires_in_sequence(elements: list[Element], tag: str) -> bool:
    shots = (element for element in elements if element.tag in ("fire", "bullet"))
    return any(value.type == "sequence" for shot in shots for value in shot.all(tag))


def ends_with_wait(element: Element) -> bool:
    """For an action that ends."""
    while element.tag in _HOLDERS and (following := _in_same_thread(element)):
        element = following[-1]
    return element.tag == "wait"


class Threads:
    def __init__(self, pattern: Pattern) -> None:
        self.tops = pattern.tops
        self.reach = cache(lambda *starts: reached(starts, _in_same_thread))
        self._depth = cache(self._checked_depth)
        self.keeping_speed: set[Element] = set()  # in a thread that may add to its last speed
        self.pausing: set[Element] = set()  # waits that must do more than `wait` does
        self.lagging: set[Element] = set()  # in a thread of several actions, whose clock may be behind
        self._visited: set[tuple[Element, bool]] = set()
        self._endless: dict[Element, bool] = {}

        bullets = [each.all(*ACTIONS) for each in pattern.running if each.tag == "bullet"]
        for actions in [*([top] for top in self.tops), *bullets]:
            elements = self.reach(*actions)
            self.keeping_speed.update(elements if _fires_in_sequence(elements, "speed") else ())
            self.lagging.update(elements if len(actions) > 1 else ())
            self._find_pauses(actions, is_changing=False)
            for element in elements:
                self._depth(element)
        self.tops_clash = self._tops_clash()
        self.pausing.update(self.reach(*self.tops) if self.tops_clash else ())

    def has(self, tags: tuple[str, ...], *starts: Element) -> bool:
        return any(element.tag in tags for element in self.reach(*starts))

    def _find_pauses(self, commands: list[Element], is_changing: bool) -> None:
        for command in commands:
            changes = is_changing or self.has(CHANGES, command)
            if changes and (command.tag == "wait" or command.target in self.tops):
                self.pausing.add(command)
            if command.tag in _HOLDERS and (command, is_changing) not in self._visited:
                self._visited.add((command, is_changing))
                self._find_pauses(_in_same_thread(command), changes if command.tag == "repeat" else is_changing)
            is_changing = changes

    def _checked_depth(self, command: Element) -> int:
        """How deep its references are nested. Left to the compiler, the fault might be in the library's file."""
        if self.never_returns(command):
            return 0
        depth = bool(command.target) + max(map(self._depth, _in_same_thread(command)), default=0)
        if depth > _REFERENCE_DEPTH:
            raise error(command.span, f"references may be nested at most {_REFERENCE_DEPTH} deep")
        return depth

    def _tops_clash(self) -> bool:
        """Whether one top action could disturb another through the emitter's vars."""
        tops = [self.reach(top) for top in self.tops]
        slow = self.pausing | {each for each in self.lagging if each.tag == "wait"}
        changing = [top for top in tops if any(each.tag in CHANGES or each in slow for each in top)]
        return len(changing) > 1 or any(
            sum(self.has(("fire", change), top) for top in self.tops) > 1
            and _fires_in_sequence(self.reach(*self.tops), value)
            for value, change in (("direction", "changeDirection"), ("speed", "changeSpeed"))
        )

    def never_returns(self, command: Element) -> bool:
        """BulletML has no conditions, so recursion never ends. Nor does libbulletml come back from a top action."""
        if command not in self._endless:
            self._endless[command] = True  # the answer for whatever leads back here
            self._endless[command] = command.target in self.tops or (
                command.tag in _HOLDERS and any(map(self.never_returns, _in_same_thread(command)))
            )
        return self._endless[command]
