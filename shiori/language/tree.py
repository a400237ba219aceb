"""Turns lark's parse tree into the nodes of `syntax`."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from lark import Token, Tree
from lark.visitors import Transformer_NonRecursive

from shiori.language import syntax
from shiori.language.diagnostics import error
from shiori.machine import limits
from shiori.machine.source import Source, Span


def _number(span: Span, token: Token) -> syntax.Number:
    return syntax.Number(span, float({"true": "1", "false": "0"}.get(token, token)))


def name_of(span: Span, text: str) -> syntax.Name:
    return syntax.Name(span, unicodedata.normalize("NFKC", str(text)))


def _text(span: Span, token: Token) -> syntax.Text:
    return syntax.Text(span, re.sub(r'\\(["\\n])', lambda escape: escape[1].replace("n", "\n"), token[1:-1]))


def _statements(*nodes: syntax.Node) -> list[syntax.Node]:
    return [syntax.Evaluate(node.span, node) if isinstance(node, syntax.Spawn) else node for node in nodes]


def _if(span: Span, condition: syntax.Expression, body: syntax.Block, otherwise: Any) -> syntax.If:
    return syntax.If(span, condition, body, [otherwise] if isinstance(otherwise, syntax.If) else otherwise or [])


def wait_until(span: Span, condition: syntax.Expression) -> syntax.While:
    return syntax.While(
        span, syntax.Unary(condition.span, "not", condition), [syntax.Wait(span, syntax.Number(span, 1))]
    )


def _spawn(span: Span, trait: syntax.Name, arguments: Any, *formations: syntax.Call) -> syntax.Spawn:
    return syntax.Spawn(span, trait, arguments or [], list(formations))


def _signal(span: Span, what: syntax.Call | syntax.Name, receiver: syntax.Expression | None) -> syntax.Signal:
    return syntax.Signal(span, syntax.Call(what.span, what, []) if isinstance(what, syntax.Name) else what, receiver)


def _routine(span: Span, keyword: str, name: syntax.Name, parameters: Any, body: syntax.Block) -> syntax.Routine:
    return syntax.Routine(span, name, str(keyword), parameters or [], body)


# Each takes the rule's span and its children.
_RULES: dict[str, Callable[..., Any]] = {
    "file": lambda _, *declarations: list(declarations),
    "lone_expression": lambda _, expression: expression,
    "lone_spawn": _spawn,
    "use": lambda _, text: syntax.Use(text.span, text.value.replace("\n", "/n")),  # a Windows path has no escapes
    "const": syntax.Const,
    "global_": syntax.Global,
    "saved_global": lambda span, name, value: syntax.Global(span, name, value, saved=True),
    "lone_command": lambda _, command: _statements(command)[0],
    "trait": lambda span, name, base, *members: syntax.Trait(span, name, base, list(members)),
    "routine": _routine,
    "parameters": lambda _, *names: list(names),
    "setting": syntax.Setting,
    "var": syntax.Var,
    "array": lambda span, kind, name, *elements: syntax.Array(span, name, str(kind), list(elements)),
    "pointer": syntax.Pointer,
    "handler": lambda span, *parts: _routine(span, "on", *parts),
    "repeated": syntax.Repeated,
    "spaced": syntax.Spaced,
    "each": syntax.Each,
    "block": lambda _, *nodes: _statements(*nodes),
    "let": syntax.Let,
    "assign": lambda span, target, operator, value: syntax.Assign(span, target, str(operator), value),
    "evaluate": syntax.Evaluate,
    "loop": lambda span, body: syntax.While(span, None, body),
    "repeat": syntax.Repeat,
    "while_": syntax.While,
    "for_": syntax.For,
    "for_each": syntax.ForEach,
    "stop": syntax.Stop,
    "signal": _signal,
    "break_": syntax.Break,
    "continue_": syntax.Continue,
    "return_": lambda span, value=None: syntax.Return(span, value),
    "wait": syntax.Wait,
    "wait_until": wait_until,
    "start": syntax.Start,
    "glide": syntax.Glide,
    "seek": syntax.Seek,
    "point": syntax.Point,
    "vanish": syntax.Vanish,
    "destroy": syntax.Destroy,
    "if_": _if,
    "spawn": _spawn,
    "spawn_arguments": lambda _, *arguments: list(arguments),
    "argument": syntax.Argument,
    "choice": syntax.Choice,
    "binary": lambda span, left, operator, right: syntax.Binary(span, left, str(operator), right),
    "unary": lambda span, operator, operand: syntax.Unary(span, str(operator), operand),
    "member": syntax.Member,
    "index": syntax.Index,
    "number": _number,
    "vector": lambda span, *parts: parts[0] if len(parts) == 1 else syntax.Vector(span, list(parts)),
    "call": lambda span, name, *arguments: syntax.Call(span, name, list(arguments)),
    "name": name_of,
    "text": _text,
}


class _Builder(Transformer_NonRecursive[Token, Any]):
    def __init__(self, source: Source) -> None:
        super().__init__(visit_tokens=False)
        self.source = source

    def __default__(self, rule: str, children: list[Any], meta: Any) -> Any:
        if meta.empty:
            return _RULES[rule](Span(self.source), *children)
        end = meta.end_column if meta.end_line == meta.line else len(self.source.lines[meta.line - 1].rstrip()) + 1
        return _RULES[rule](Span(self.source, meta.line, meta.column, end - meta.column), *children)


def build(source: Source, tree: Tree[Token]) -> Any:
    built = _Builder(source).transform(tree)
    level: list[syntax.Node] = built if isinstance(built, list) else [built]
    for _ in range(limits.SYNTAX_DEPTH):
        level = [child for node in level for child in syntax.children(node)]
        if not level:
            break
    for node in level:
        hint = "give some of its parts names of their own; each operator and 'else if' is one level"
        raise error(node.span, f"this is nested too deeply: the limit is {limits.SYNTAX_DEPTH} levels", hint)
    return built
