"""The arithmetic in Foundry's formula fields, worked out without running anything."""

import ast
import math
import operator
import re
from collections.abc import Callable

from game.campaign.importers.node import LARGEST_NUMBER

LONGEST_FORMULA = 500
_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + 0.5),
    "abs": abs,
    "min": min,
    "max": max,
}
_FLAVOUR = re.compile(r"\[[^\]]*\]")
_REFERENCE = re.compile(r"@([\w.]+(?:-[a-z][\w.]*)*)")
_DICE = re.compile(r"\b\d*d\d+\w*")


def evaluate(formula: str, look_up: Callable[[str], float]) -> float | None:
    """The fixed part of a formula, in which dice count for nothing. None if it makes no sense."""
    if len(formula) > LONGEST_FORMULA:
        return None
    plain = _REFERENCE.sub(lambda match: f"({look_up(match[1])})", _FLAVOUR.sub("", formula))
    arithmetic = _DICE.sub("0", plain).replace("Math.", "").strip() or "0"
    if not re.fullmatch(r"(?:[-+*/(),.\d ]|\b[a-z]+\()+", arithmetic):
        return None
    try:
        value = _value(ast.parse(arithmetic, mode="eval").body)
    except (SyntaxError, ValueError, TypeError, ArithmeticError, RecursionError, MemoryError):
        return None
    return value if abs(value) <= LARGEST_NUMBER else None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            return number
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(operand))
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value(left), _value(right))
        case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*map(_value, arguments))
    raise ValueError("not arithmetic")
