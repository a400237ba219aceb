"""BulletML's expressions, and the same as trait text."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken, v_args
from lark.visitors import Transformer_NonRecursive

from shiori.language.diagnostics import error
from shiori.machine.source import Span

_SUM, _PRODUCT, _SIGNED, _ATOM = range(4)
_SHOWN = 20  # characters of a faulty expression


@dataclass(frozen=True)
class Code:
    """An expression of the trait language."""

    text: str
    binding: int = _ATOM
    is_random: bool = False
    may_be_infinite: bool = False
    literal: float | None = None

    def __str__(self) -> str:
        return self.text

    def _within(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"

    def negated(self) -> "Code":
        literal = None if self.literal is None else -self.literal
        return replace(self, text=f"-{self._within(_ATOM)}", binding=_SIGNED, literal=literal)

    def combined(self, operator: str, right: "Code") -> "Code":
        """Brackets keep the order of the operations, and so every bit of the result."""
        binding = _SUM if operator in "+-" else _PRODUCT
        text = f"{self._within(binding)} {operator} {right._within(binding + 1)}"
        if operator == "%":
            text, binding = f"remainder({self}, {right})", _ATOM
        may_be_infinite = self.may_be_infinite or right.may_be_infinite or (operator in "/%" and not right.literal)
        return Code(text, binding, self.is_random or right.is_random, may_be_infinite)


def number(text: str) -> Code:
    return Code(text, literal=float(text))


@v_args(inline=True)
class _Writer(Transformer_NonRecursive[Token, Code]):
    def __init__(self, params: Mapping[int, Code]) -> None:
        super().__init__(visit_tokens=False)
        self.params = params

    def binary(self, left: Code, operator: Token, right: Code) -> Code:
        return left.combined(str(operator), right)

    def negation(self, operand: Code) -> Code:
        return operand.negated()

    def number(self, token: Token) -> Code:
        return number(str(token))

    def param(self, token: Token) -> Code:
        return self.params[int(token[1:])]

    def rank(self) -> Code:
        return Code("rank")

    def random(self) -> Code:
        return Code("random()", is_random=True)


@cache
def _lark() -> Lark:
    return Lark(Path(__file__).with_name("formula.lark").read_text("utf-8"), parser="lalr", start="sum")


class Formula:
    def __init__(self, text: str, span: Span) -> None:
        try:
            self._tree: Tree[Token] = _lark().parse(text)
        except UnexpectedInput as fault:
            ended = isinstance(fault, UnexpectedToken) and fault.token.type == "$END"
            cause = "it ends too soon" if ended else f"unexpected '{text[fault.pos_in_stream :][:_SHOWN].split()[0]}'"
            hint = "an expression has numbers, + - * / %, brackets, $rank, $rand, and $1, $2 and so on"
            raise error(span, f"this is not a BulletML expression: {cause}", hint) from None
        self.params = [int(str(each.children[0])[1:]) for each in self._tree.find_data("param")]

    def written(self, params: Mapping[int, Code]) -> Code:
        return _Writer(params).transform(self._tree)
