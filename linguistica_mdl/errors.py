"""The one error that bad input raises."""


class InputError(ValueError):
    """Something the user supplied cannot be used; the message names the cause and the fix."""
