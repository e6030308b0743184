"""The inputs and figures of the `measure` commands."""
