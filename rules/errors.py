"""Mistakes whose message is written for the person who made them."""

from pydantic import ValidationError


class UserError(Exception):
    """Shown as it is, with no traceback."""


class MalformedError(UserError):
    """The input cannot be read at all."""


class IllegalError(UserError):
    """The input is understood, but the rules do not allow it now."""


def explain(error: ValidationError) -> str:
    """The first problem in one line, naming the field and the value."""
    problem = error.errors()[0]
    field = ".".join(str(part) for part in problem["loc"] if part != "[key]")
    message = problem["msg"].removeprefix("Value error, ")
    if isinstance(problem["input"], str | int | float) and problem["type"] != "value_error":
        message += f" (got {str(problem['input'])[:40]!r})"
    return f"{field}: {message}" if field else message
