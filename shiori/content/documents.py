"""YAML files, checked against a schema, with every fault at its own line.

Every scalar stays the text that was typed until the schema says what it is. So a stage called `no`, or the
frame `010`, mean what their author meant.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar, get_args

import pydantic
import yaml

from shiori.language.diagnostics import ContentError, Diagnostic, did_you_mean, error
from shiori.language.files import read_source
from shiori.machine import limits
from shiori.machine.source import Span


class Schema(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, defer_build=True)


Root = TypeVar("Root", bound=Schema)

_COMMA_HINT = "between { and }, YAML ends a value at a comma: write a vector as [x, y], or give each key its own line"
_COMPLAINTS = {
    "int_parsing": "must be a whole number",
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
        self.source = read_source(path)
        self._nodes: dict[tuple[str | int, ...], yaml.Node] = {}
        self._keys: dict[tuple[str | int, ...], yaml.Node] = {}
        try:
            root = yaml.compose(self.source.text, yaml.BaseLoader)
            self.data = schema.model_validate(self._plain(root, ()) if root else {})
        except yaml.MarkedYAMLError as fault:
            mark = fault.problem_mark
            span = Span(self.source, mark.line + 1, mark.column + 1) if mark else Span(self.source)
            hint = "indent with spaces, not tabs" if "\t" in span.line_text else ""
            raise error(span, f"this is not valid YAML: {fault.problem}", hint) from None
        except yaml.reader.ReaderError as fault:
            line = self.source.text.count("\n", 0, fault.position) + 1
            raise error(Span(self.source, line), f"this is not valid YAML: {fault.reason}") from None
        except RecursionError:
            raise error(Span(self.source), "this file is nested too deeply") from None
        except pydantic.ValidationError as faults:
            raise ContentError(*(self._describe(fault, schema) for fault in faults.errors())) from None

    def _plain(self, node: yaml.Node, path: tuple[str | int, ...]) -> Any:
        self._nodes[path] = node
        if len(self._nodes) > limits.YAML_VALUES:
            raise error(self.span_of(node), f"this file has more than {limits.YAML_VALUES:,} values, aliases included")
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*path, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise error(self.span_of(key), "a key must be a name")
            if key.value in mapping:
                first = self._keys[*path, key.value].start_mark.line + 1
                raise error(self.span_of(key), f"'{key.value}' is given twice", f"the first is on line {first}")
            self._keys[*path, key.value] = key
            mapping[key.value] = self._plain(value, (*path, key.value))
            if value.value == "" and not value.style:
                hint = _COMMA_HINT if node.flow_style else "give it one, or remove the line"
                raise error(self.span_of(key), f"'{key.value}' has no value", hint)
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

    def span_of(self, node: yaml.Node) -> Span:
        start, end = node.start_mark, node.end_mark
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
