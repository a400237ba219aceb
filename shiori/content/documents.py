"""YAML files, checked against a schema, with every fault at its own line.

Every scalar stays the text that was typed until the schema says what it is. So a stage called `no`, or the
frame `010`, mean what their author meant.
"""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar, get_args

import pydantic
import yaml

from shiori.content.yaml_typing import plain_yaml
from shiori.language.diagnostics import ContentError, Diagnostic, Report, did_you_mean, error
from shiori.language.files import read_source
from shiori.language.input_methods import half_width
from shiori.machine import limits
from shiori.machine.source import Span


class Schema(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _number(text: object) -> object:
    """As a trait file would read it: `1e3`, `5.` and full-width digits too. Anything else is left for the schema."""
    if isinstance(text, str) and re.fullmatch(r"[-+]?(\d++\.?\d*+|\.\d++)([eE][-+]?\d++)?", half_width(text)):
        return float(half_width(text))
    return text


Whole = Annotated[int, pydantic.BeforeValidator(_number)]
Number = Annotated[float, pydantic.BeforeValidator(_number)]
Root = TypeVar("Root", bound=Schema)
_Path = tuple[str | int, ...]

_CURLY_HINT = 'write straight quotes, not curly ones: "like this"'
_COLON_HINT = "a key needs a colon and a space after it"
_EMPTY_HINT = "give it one, or remove the line; a value that begins with '#' needs quotes"
_SYNTAX_HINTS = {
    "escape": "between double quotes a backslash begins an escape; write '/' in a path",
    "hexdecimal": "between double quotes a backslash begins an escape; write '/' in a path",
    "mapping values": "check the indentation, and the space after each key's colon; text that holds ': ' needs quotes",
    "expected key": "check the indentation, and that no quotes are closed too early",
    "expected ':'": _COLON_HINT,
}

_COMMA_HINT = "between { and }, YAML ends a value at a comma: write a vector as [x, y], or give each key its own line"
_COMPLAINTS = {
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "int_parsing_size": "is too large",
    "finite_number": "is too large",
    "int_type": "must be a whole number",
    "float_parsing": "must be a number",
    "bool_parsing": "must be true or false",
    "string_type": "must be text",
    "list_type": "must be a list, such as [a, b]",
    "tuple_type": "must be a list of two numbers, such as [32, 32]",
    "dict_type": "must be lines of 'key: value'",
    "model_type": "must be lines of 'key: value'",
}


def _keys_in(hint: Any) -> set[str]:
    if isinstance(hint, type) and issubclass(hint, Schema):
        fields = hint.model_fields.items()
        return {key for name, field in fields for key in (field.alias or name, *_keys_in(field.annotation))}
    return {key for argument in get_args(hint) for key in _keys_in(argument)}


class Document(Generic[Root]):
    def __init__(self, path: Path, schema: type[Root]) -> None:
        self.source = plain_yaml(read_source(path))
        self._nodes: dict[_Path, yaml.Node] = {}
        self._keys: dict[_Path, yaml.Node] = {}
        self._characters = 0
        try:
            self._measure()
            root = yaml.compose(self.source.text, yaml.CBaseLoader)
            self.data = schema.model_validate(self._plain(root, ()) if root else {})
        except yaml.MarkedYAMLError as fault:
            raise self._not_yaml(fault) from None
        except yaml.reader.ReaderError as fault:
            line = self.source.text.encode().count(b"\n", 0, fault.position) + 1
            raise error(Span(self.source, line), f"this is not valid YAML: {fault.reason}") from None
        except pydantic.ValidationError as faults:
            report = Report()
            for each in faults.errors():
                report.add(ContentError(self._describe(each, schema)))
            report.raise_if_any()

    def _not_yaml(self, fault: yaml.MarkedYAMLError) -> ContentError:
        # A quote or bracket that is never closed is noticed far below where it stands.
        is_unclosed = re.search("quoted scalar|flow (sequence|mapping)|simple key", fault.context or "")
        mark = fault.context_mark if is_unclosed else fault.problem_mark
        span = Span(self.source, mark.line + 1, mark.column + 1) if mark else Span(self.source)
        hint = next((hint for words, hint in _SYNTAX_HINTS.items() if words in str(fault.problem)), "")
        return error(span, f"this is not valid YAML: {fault.problem}", _CURLY_HINT if "”" in span.line_text else hint)

    def _measure(self) -> None:
        """Before the tree is built, which libyaml does by recursion."""
        depth = values = 0
        for event in yaml.parse(self.source.text, yaml.CBaseLoader):
            if isinstance(event, yaml.NodeEvent):
                values += 1
                self._check_size(event, depth, values)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)

    def _check_size(self, item: yaml.Node | yaml.Event, depth: int, values: int) -> None:
        if depth > limits.YAML_DEPTH:
            raise error(self.span_of(item), f"this is nested more than {limits.YAML_DEPTH} deep")
        if values > limits.YAML_VALUES:
            message = f"this file has more than {limits.YAML_VALUES:,} keys and values, aliases included"
            raise error(self.span_of(item), message)

    def _text(self, node: yaml.ScalarNode) -> str:
        self._characters += len(node.value)
        if self._characters > limits.FILE_BYTES:
            raise error(self.span_of(node), f"aliases make this file longer than {limits.FILE_BYTES:,} characters")
        if not node.style and re.fullmatch("[“”‘’][^“”‘’]+[“”‘’]?|[“‘]", node.value):
            raise error(self.span_of(node), "this is in curly quotes", _CURLY_HINT)
        return str(node.value)

    def _plain(self, node: yaml.Node, path: _Path) -> Any:
        self._nodes[path] = node
        self._check_size(node, len(path), len(self._nodes) + len(self._keys))
        if isinstance(node, yaml.ScalarNode):
            return self._text(node)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*path, index)) for index, item in enumerate(node.value)]
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise error(self.span_of(key), "a key must be a name")
            name = self._text(key)
            if name in mapping:
                first = self.key_span(*path, name).line
                raise error(self.span_of(key), f"'{name}' is given twice", f"the first is on line {first}")
            self._keys[*path, name] = key
            mapping[name] = self._plain(value, (*path, name))
            if value.value == "" and not value.style:
                hint = _COMMA_HINT if isinstance(node, yaml.MappingNode) and node.flow_style else _EMPTY_HINT
                raise error(self.span_of(key), f"'{name}' has no value", _COLON_HINT if ":" in name else hint)
        return mapping

    def _describe(self, fault: Any, schema: type[Root]) -> Diagnostic:
        path = tuple(fault["loc"])
        if fault["type"] == "extra_forbidden":
            hint = did_you_mean(path[-1], _keys_in(schema) - {path[-1]})
            return Diagnostic(self.key_span(*path), f"unknown key '{path[-1]}'", hint)
        if fault["type"] == "missing" and isinstance(path[-1], str):
            return Diagnostic(self.span(*path[:-1]), f"'{path[-1]}' is missing")
        name = next((f"'{key}'" for key in reversed(path) if isinstance(key, str)), "this file")
        is_short = fault["type"] == "missing"
        complaint = _COMPLAINTS.get("tuple_type" if is_short else fault["type"], f"is wrong: {fault['msg'].lower()}")
        return Diagnostic(self.span(*path), f"{name} {complaint}")

    def node(self, *path: str | int) -> yaml.Node:
        return self._nodes[path]

    def span_of(self, node: yaml.Node | yaml.Event) -> Span:
        start, end = node.start_mark, node.end_mark
        assert start and end
        return Span(
            self.source, start.line + 1, start.column + 1, end.column - start.column if end.line == start.line else 1
        )

    def span(self, *path: str | int) -> Span:
        """Of the value at this path, or of the nearest one around it."""
        while path and path not in self._nodes:
            path = path[:-1]
        return self.span_of(self._nodes[path]) if self._nodes else Span(self.source)

    def key_span(self, *path: str | int) -> Span:
        return self.span_of(self._keys[path])

    def text_span(self, *path: str | int) -> Span:
        """Of a value's text, inside any quotes."""
        span = self.span(*path)
        return replace(span, column=span.column + (getattr(self.node(*path), "style", None) in ("'", '"')))

    def has(self, *path: str | int) -> bool:
        return path in self._nodes
