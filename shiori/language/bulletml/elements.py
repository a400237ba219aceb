"""Reads a BulletML file into a tree of elements."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lxml import etree

from shiori.language.bulletml.formulas import Formula
from shiori.language.diagnostics import ContentError, Report, did_you_mean, error, listed
from shiori.language.files import read_bytes, shown
from shiori.language.input_methods import half_width
from shiori.machine import limits
from shiori.machine.source import Source, Span

ACTIONS, BULLETS = ("action", "actionRef"), ("bullet", "bulletRef")
CHANGES = ("changeDirection", "changeSpeed", "accel")
COMMANDS = (*ACTIONS, *CHANGES, "fire", "fireRef", "repeat", "wait", "vanish")
VALUES = ("direction", "speed", "horizontal", "vertical", "term", "times", "wait", "param")
_TAGS = {"bulletml", *COMMANDS, *BULLETS, *VALUES}
_TYPES = ("aim", "absolute", "relative", "sequence")


@dataclass(eq=False)
class Element:
    tag: str
    span: Span
    type: str = ""
    label: str | None = None
    formula: Formula | None = None
    children: list["Element"] = field(default_factory=list)
    target: "Element | None" = None  # of a reference

    @property
    def resolved(self) -> "Element":
        return self.target or self

    def all(self, *tags: str) -> list["Element"]:
        """The children with these tags, in the order of the tags."""
        return [child for tag in tags for child in self.children if child.tag == tag]

    def first(self, *tags: str) -> "Element | None":
        return next(iter(self.all(*tags)), None)

    def part(self, *tags: str) -> "Element":
        if child := self.first(*tags):
            return child
        raise error(self.span, f"this <{self.tag}> has no {listed(f'<{tag}>' for tag in tags)}")


def reached(starts: Iterable[Element], following: Callable[[Element], Iterable[Element]]) -> list[Element]:
    """The elements and all that they lead to, each once, depth first."""
    found: dict[Element, None] = {}
    stack = list(starts)[::-1]
    while stack:
        if (element := stack.pop()) not in found:
            found[element] = None
            stack += list(following(element))[::-1]
    return list(found)


def descendants(element: Element) -> list[Element]:
    """It is the first of them."""
    return reached([element], lambda each: each.children)


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source, self.report = source, Report()
        self._elements = self._characters = 0
        self._openings: dict[tuple[int, str], Iterator[re.Match[str]]] = {}

    def _span(self, node: etree._Element, tag: str) -> Span:
        """lxml gives only the line, which may hold the same tag several times."""
        line = Span(self.source, node.sourceline or 1)
        if (line.line, tag) not in self._openings:
            self._openings[line.line, tag] = re.finditer(rf"<(\w+:)?{re.escape(tag)}\b", line.line_text)
        opening = next(self._openings[line.line, tag], None)
        return Span(self.source, line.line, opening.start() + 1, len(opening[0])) if opening else line

    def _fill(self, element: Element, text: str) -> None:
        tag, span = element.tag, element.span
        if tag not in _TAGS:
            raise error(span, f"BulletML has no element <{tag}>", did_you_mean(tag, _TAGS))
        types = ("none", "vertical", "horizontal") if tag == "bulletml" else _TYPES
        if element.type not in ("", *types):
            hint = did_you_mean(element.type, types, f"it may be {listed(types)}")
            raise error(span, f"<{tag}> has no type '{element.type}'", hint)
        if text and tag not in VALUES:
            raise error(span, f"this <{tag}> has stray text: '{text.split()[0][:20]}'", "a comment is <!-- so -->")
        element.formula = Formula(half_width(text), span) if text else None

    def read(self, node: etree._Element) -> Element:
        tag = str(node.tag).rpartition("}")[2]
        element = Element(tag, self._span(node, tag), node.get("type", ""), node.get("label"))
        text = "".join(each or "" for each in [node.text, *(child.tail for child in node)]).strip()
        self._elements, self._characters = self._elements + 1, self._characters + len(text)
        if self._elements > limits.XML_ELEMENTS:
            raise error(element.span, f"a pattern may have at most {limits.XML_ELEMENTS:,} elements")
        if self._characters > limits.WORDS:
            raise error(element.span, f"a pattern's expressions may have at most {limits.WORDS:,} characters")
        with self.report.collecting():
            for entity in node.iterchildren(etree.Entity):
                raise error(element.span, f"entities such as {entity.text} are not read", "write its text in place")
            self._fill(element, text)
        element.children = [self.read(child) for child in node.iterchildren(etree.Element)]
        return element


def _source(path: Path, data: bytes, encoding: str | None) -> Source:
    """The text, which serves only to show lines beside faults."""
    try:
        codec = codecs.lookup(encoding or "utf-8").name
    except LookupError:
        codec = "utf-8"
    return Source(shown(path), data.decode(codec, "replace").removeprefix("\ufeff").replace("\r\n", "\n"))


def _not_xml(source: Source, fault: etree.XMLSyntaxError) -> ContentError:
    line, column = fault.position
    cause = re.sub(r",? line \d+, column \d+$", "", fault.msg).strip()
    span, hint = Span(source, max(line, 1), max(column, 1)), ""
    if "encod" in cause.lower():
        hint = 'save it as UTF-8, or begin it with its encoding: <?xml version="1.0" encoding="Shift_JIS"?>'
    elif re.search("[“”‘’]", span.line_text):
        hint = 'this line has curly quotes, and an attribute needs straight ones: label="top"'
    elif re.search("[\u3000\u00a0]", span.line_text):
        hint = "this line has a wide or no-break space, which XML allows only between its tags"
    return error(span, f"this is not well-formed XML: {cause}", hint)


def read_elements(path: Path) -> Element:
    data = read_bytes(path)
    parser = etree.XMLParser(
        load_dtd=False, resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        node = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as fault:
        raise _not_xml(_source(path, data, None), fault) from None
    reader = _Reader(_source(path, data, node.getroottree().docinfo.encoding))
    root = reader.read(node)
    if root.tag != "bulletml":
        raise error(root.span, f"this is not BulletML: it begins with <{root.tag}>, not <bulletml>")
    reader.report.raise_if_any()
    return root
