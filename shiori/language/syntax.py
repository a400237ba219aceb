"""The tree of a trait file."""

from collections.abc import Iterator
from dataclasses import dataclass, fields

from shiori.machine.source import Span


@dataclass(eq=False)
class Node:
    span: Span


class Expression(Node):
    pass


class Statement(Node):
    pass


Block = list[Statement]


@dataclass(eq=False)
class Number(Expression):
    value: float


@dataclass(eq=False)
class Text(Expression):
    value: str


@dataclass(eq=False)
class Name(Expression):
    text: str


@dataclass(eq=False)
class Vector(Expression):
    components: list[Expression]


@dataclass(eq=False)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(eq=False)
class Binary(Expression):
    left: Expression
    operator: str
    right: Expression


@dataclass(eq=False)
class Choice(Expression):
    chosen: Expression
    condition: Expression
    otherwise: Expression


@dataclass(eq=False)
class Member(Expression):
    owner: Expression
    name: Name


@dataclass(eq=False)
class Index(Expression):
    owner: Expression
    index: Expression


@dataclass(eq=False)
class Call(Expression):
    name: Name
    arguments: list[Expression]


@dataclass(eq=False)
class Argument(Node):
    name: Name
    value: Expression


@dataclass(eq=False)
class Spawn(Expression):
    trait: Name
    arguments: list[Argument]
    formations: list[Call]


@dataclass(eq=False)
class Let(Statement):
    name: Name
    value: Expression


@dataclass(eq=False)
class Assign(Statement):
    target: Expression
    operator: str
    value: Expression


@dataclass(eq=False)
class Evaluate(Statement):
    expression: Expression


@dataclass(eq=False)
class If(Statement):
    condition: Expression
    body: Block
    otherwise: Block


@dataclass(eq=False)
class While(Statement):
    """`loop` has no condition."""

    condition: Expression | None
    body: Block


@dataclass(eq=False)
class Repeat(Statement):
    times: Expression
    body: Block


@dataclass(eq=False)
class For(Statement):
    name: Name
    first: Expression
    end: Expression
    body: Block


class Break(Statement):
    pass


class Continue(Statement):
    pass


@dataclass(eq=False)
class Return(Statement):
    value: Expression | None


@dataclass(eq=False)
class Wait(Statement):
    frames: Expression


@dataclass(eq=False)
class Start(Statement):
    call: Call


@dataclass(eq=False)
class Glide(Statement):
    target: Expression
    goal: Expression
    frames: Expression
    easing: Name | None


@dataclass(eq=False)
class Seek(Statement):
    pointer: Name
    index: Expression


@dataclass(eq=False)
class Point(Statement):
    pointer: Name
    array: Name
    meaning: Name | None
    end: Name | None


@dataclass(eq=False)
class ForEach(Statement):
    name: Name
    objects: Expression
    body: Block


@dataclass(eq=False)
class Stop(Statement):
    name: Name


@dataclass(eq=False)
class Signal(Statement):
    call: Call
    receiver: Expression | None


@dataclass(eq=False)
class Vanish(Statement):
    other: Expression | None


@dataclass(eq=False)
class Destroy(Statement):
    other: Expression | None


@dataclass(eq=False)
class Repeated(Node):
    value: Expression
    times: Expression | None


@dataclass(eq=False)
class Spaced(Node):
    first: Expression
    last: Expression
    times: Expression


@dataclass(eq=False)
class Each(Node):
    value: Expression
    name: Name
    first: Expression
    end: Expression


@dataclass(eq=False)
class Declaration(Node):
    name: Name


@dataclass(eq=False)
class Definition(Declaration):
    value: Expression


class Const(Definition):
    pass


@dataclass(eq=False)
class Global(Definition):
    saved: bool = False


class Setting(Definition):
    """A first value for an attribute, or for an inherited var."""


class Var(Definition):
    pass


@dataclass(eq=False)
class Array(Declaration):
    kind: str
    elements: list[Repeated | Spaced | Each]


@dataclass(eq=False)
class Pointer(Declaration):
    array: Name
    meaning: Name | None
    end: Name | None


@dataclass(eq=False)
class Routine(Declaration):
    keyword: str  # "commands", "function" or "on"
    parameters: list[Name]
    body: Block


@dataclass(eq=False)
class Trait(Declaration):
    base: Name
    members: list[Declaration]
    hidden: bool = False


@dataclass(eq=False)
class Use(Node):
    name: str


def _sorts(base: type[Node]) -> list[type[Node]]:
    return [base, *(sort for heir in base.__subclasses__() for sort in _sorts(heir))]


_BRANCHES = {
    sort: [field.name for field in fields(sort) if field.type not in (Span, str, float, bool)] for sort in _sorts(Node)
}


def children(node: Node) -> list[Node]:
    nodes: list[Node] = []
    for name in _BRANCHES[type(node)]:
        if isinstance(part := getattr(node, name), list):
            nodes += part
        elif part:
            nodes.append(part)
    return nodes


def walk(root: Node) -> Iterator[Node]:
    """The node and everything in it."""
    stack = [root]
    while stack:
        yield (node := stack.pop())
        stack += children(node)
