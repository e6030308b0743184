"""Make Ctrl-C stop a command wherever it lands.

Python raises KeyboardInterrupt in whatever code is running. In a weak reference's callback, which
every import runs, or in a callback from C, which loading a kernel runs, it is printed and dropped.
Compiled extensions may also clear it, or report it as some other error.
"""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_RETRY_SECONDS = 0.02


@contextmanager
def interrupts_insisted_on() -> Iterator[None]:
    """After a Ctrl-C, raise KeyboardInterrupt again and again until it leaves the block."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # Ctrl-C is someone else's to handle, or is ignored, as in a background job.
        return
    pressed, left, usual_hook = threading.Event(), threading.Event(), sys.unraisablehook

    def repeat() -> None:
        while not left.wait(_RETRY_SECONDS):
            _thread.interrupt_main()

    repeater = threading.Thread(target=repeat, daemon=True)

    def interrupt(number: int, frame: FrameType | None) -> None:
        if not pressed.is_set():
            pressed.set()
            repeater.start()
        elif left.is_set() or isinstance(sys.exception(), KeyboardInterrupt):
            return  # It is on its way out, and cleaning up must not be cut short.
        raise KeyboardInterrupt

    def report_dropped(dropped: "sys.UnraisableHookArgs") -> None:
        if not pressed.is_set():
            usual_hook(dropped)

    sys.unraisablehook = report_dropped
    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        left.set()
        if pressed.is_set():
            repeater.join()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.unraisablehook = usual_hook
        if pressed.is_set():
            raise KeyboardInterrupt
