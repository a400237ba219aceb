"""Writes a pattern as trait text, and remembers the element that each line came from."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from shiori.language import syntax
from shiori.language.bulletml.elements import ACTIONS, BULLETS, CHANGES, Element, read_elements
from shiori.language.bulletml.formulas import Code
from shiori.language.bulletml.names import Names
from shiori.language.bulletml.patterns import Pattern
from shiori.language.bulletml.threads import Threads, ends_with_wait
from shiori.language.bulletml.values import (
    Params,
    Values,
    given,
    has_relative_half_turns,
    param_uses,
    param_values,
    value_of,
)
from shiori.language.diagnostics import ContentError, printable, too_deep
from shiori.language.parser import parse_file
from shiori.machine.source import Source, Span

_LEAVE = "vanish_after_turn()"


class _Line(NamedTuple):
    text: str
    element: Element


def _block(head: str, element: Element, body: Iterable[_Line]) -> list[_Line]:
    inner = [_Line(f"    {line.text}".rstrip(), line.element) for line in body]
    return [_Line(f"{head} {{", element), *inner, _Line("}", element)] if inner else [_Line(f"{head} {{}}", element)]


def _paragraphs(*paragraphs: list[_Line]) -> list[_Line]:
    return [line for lines in paragraphs if lines for line in [_Line("", lines[0].element), *lines]][1:]


class _Translator:
    def __init__(self, pattern: Pattern, path: Path) -> None:
        self.pattern, self.path, self.threads, self.names = pattern, path, Threads(pattern), Names()
        self.emitter = self.names.for_trait(path.stem, "Pattern")
        self.shot = self.names.for_trait("Base Shot", "Shot")
        self.targets = {element.target for element in pattern.running}
        self.declared: dict[Element, str] = {}
        self._queue: list[Element] = []
        self._owner = ""  # the declaration that is being written, after which unlabelled bullets are named
        self._params_may_be_infinite = any(value.may_be_infinite for value in param_values(pattern))
        self._has_half_turns = has_relative_half_turns(pattern)

    def _name(self, element: Element) -> str:
        """The first use of a name asks for its declaration."""
        if element.tag == "bullet" and element.label is None and not element.all(*ACTIONS):
            return self.shot
        if element not in self.declared:
            if element.tag == "bullet":
                name = self.names.for_trait(element.label or f"{self._owner.removesuffix('Shot')} Shot", "Shot")
            else:
                name = self.names.for_commands(element.label or "", element.tag)
            self.declared[element] = name
            self._queue.append(element)
        return self.declared[element]

    def _params(self, elements: list[Element]) -> dict[int, Code]:
        suspect = self._params_may_be_infinite
        return {index: Code(f"param{index}", may_be_infinite=suspect) for index in param_uses(elements)}

    def _wait(self, command: Element, frames: Code) -> str:
        if command in self.threads.lagging:
            return f"pause_by_clock({frames})"
        return f"pause({frames})" if command in self.threads.pausing else f"wait {frames}"

    def _single(self, command: Element, params: Params) -> Iterator[str]:
        values = Values(params, self.pattern.is_horizontal, command in self.threads.keeping_speed)
        if command.target:
            yield f"{self._name(command.target)}({', '.join(map(str, given(command, params).values()))})"
            if command.target in self.pattern.tops and not self.threads.never_returns(command.target):
                yield self._wait(command, Code("infinity"))
        elif command.tag == "fire":
            bullet = command.part(*BULLETS)
            yield from values.shot(command, bullet, self._name(bullet.resolved), self._has_half_turns)
        elif command.tag in CHANGES:
            yield from values.change(command)
        else:
            yield self._wait(command, value_of(command, params)) if command.tag == "wait" else _LEAVE

    def _command(self, command: Element, params: Params) -> Iterator[_Line]:
        """What cannot be reached is left out, which makes all recursion links."""
        if command.tag == "action":
            for child in command.children:
                yield from self._command(child, params)
                if self.threads.never_returns(child):
                    break
        elif command.tag == "repeat":
            times, body = value_of(command.part("times"), params), self._command(command.part(*ACTIONS), params)
            count = times if times.literal and times.literal >= 1 else f"max({times}, 1)"
            yield from body if self.threads.never_returns(command) else _block(f"repeat {count}", command, body)
        else:
            yield from (_Line(text, command) for text in self._single(command, params))

    def _thread(self, actions: list[Element], params: Params, is_alone: bool) -> list[_Line]:
        lines: list[_Line] = []
        for earlier, action in zip([None, *actions], actions, strict=False):
            if earlier:
                lines.append(_Line("next_action_after_wait()" if ends_with_wait(earlier) else "next_action()", action))
            lines += self._command(action, params)
            if self.threads.never_returns(action):
                return lines
        if lines and lines[-1].text == _LEAVE:
            return [*lines[:-1], lines[-1]._replace(text="vanish")] if is_alone else lines
        return [*lines, _Line("finish_changes()", actions[-1])] if self.threads.has(CHANGES, *actions) else lines

    def _drift(self, element: Element, actions: list[Element]) -> list[_Line]:
        return [_Line("on frame { pos += drift }", element)] if self.threads.has(("accel",), *actions) else []

    def _bullet(self, bullet: Element) -> list[_Line]:
        actions = bullet.all(*ACTIONS)
        params = self._params(actions)
        commands = self._thread(actions, params, is_alone=True)
        members = _paragraphs(
            [_Line(f"var {name} = 1", bullet) for name in params.values()],
            _block("on start", bullet, commands) if commands else [],
            self._drift(bullet, actions),
        )
        return _block(f"trait {self._owner}: {self.shot}", bullet, members)

    def _command_set(self, element: Element) -> list[_Line]:
        params, tops = self._params([element]), self.pattern.tops
        if element in tops:
            body = self._thread([element], params, is_alone=len(tops) == 1 and element not in self.targets)
        else:
            body = list(self._command(element, params))
        return _block(f"commands {self._owner}({', '.join(map(str, params.values()))})", element, body)

    def _emitter(self) -> list[_Line]:
        root, tops, clash = self.pattern.root, self.pattern.tops, self.threads.tops_clash
        starts: list[_Line] = []
        for top in tops:
            call = f"{self._name(top)}({', '.join('1' for _ in param_uses([top]))})"
            starts += [_Line("new_thread()", top)] if clash and starts else []
            starts.append(_Line(f"start {call}" if len(tops) > 1 else call, top))
        head = f"trait {self.emitter}: {'ThreadedEmitter' if clash else 'PatternEmitter'}"
        return _block(head, root, _paragraphs(_block("on start", root, starts), self._drift(root, tops)))

    def lines(self) -> list[_Line]:
        root = self.pattern.root
        heading = [f"# Imported from {printable(self.path.name)}. Directions are BulletML's: 0 is up, 90 is right."]
        heading += [f"# The <{each.tag}> on its line {each.span.line} never runs." for each in self.pattern.unused]
        declarations = [
            [_Line(text, root) for text in [*heading, 'use "bulletml"']],
            self._emitter(),
            [
                _Line("# Every shot's look and hitbox go here.", root),
                *_block(f"trait {self.shot}: PatternShot", root, []),
            ],
        ]
        for element in self._queue:
            self._owner = self.declared[element]
            declarations.append(self._bullet(element) if element.tag == "bullet" else self._command_set(element))
        return _paragraphs(*declarations)


class Translation:
    def __init__(self, path: Path) -> None:
        pattern = Pattern(read_elements(path))
        try:
            self._lines = _Translator(pattern, path).lines()
        except RecursionError:
            raise too_deep(pattern.tops[0].span) from None
        self.text = "".join(f"{line.text}\n" for line in self._lines)
        self._source = Source(str(path), self.text)

    def parsed(self) -> list[syntax.Use | syntax.Declaration]:
        """Each node stands at its element in the XML, and so does any fault in it."""
        try:
            declarations = parse_file(self._source)
        except ContentError as fault:  # too long or too deep
            raise ContentError(*(replace(each, span=self._origin(each.span)) for each in fault.diagnostics)) from None
        for node in {node for declaration in declarations for node in syntax.walk(declaration)}:
            node.span = self._origin(node.span)
        return declarations

    def _origin(self, span: Span) -> Span:
        return self._lines[min(span.line, len(self._lines)) - 1].element.span
