"""Give a command a group of options as one argument."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any

Command = Callable[..., None]
Decorator = Callable[[Command], Command]


def option_group(name: str, record: type[Any], *options: Decorator) -> Decorator:
    """Add `options`, and pass their values as the argument `name`, in the dataclass `record`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(**arguments: Any) -> None:
            given = {field.name: arguments.pop(field.name) for field in fields(record)}
            command(**{name: record(**given)}, **arguments)

        decorated: Command = gathered
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate
