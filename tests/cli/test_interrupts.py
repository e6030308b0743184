import signal
import sys
import time
import weakref
from contextlib import suppress

import pytest
from click.testing import CliRunner

from linguistica_mdl.cli import count, main


def press():
    signal.raise_signal(signal.SIGINT)


def in_a_callback():
    weakref.finalize(set(), press)


def cleared():
    with suppress(KeyboardInterrupt):
        press()


def disguised():
    try:
        press()
    except KeyboardInterrupt:
        raise ImportError("the extension failed to load") from None


@pytest.fixture(autouse=True)
def in_the_foreground():
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)


def run(work, monkeypatch):
    monkeypatch.setattr(count.command, "callback", lambda **_: work())
    return CliRunner().invoke(main, ["count", "-"], catch_exceptions=False)


@pytest.mark.parametrize("landing", [press, in_a_callback, cleared, disguised])
def test_ctrl_c_stops_a_command_wherever_it_lands(landing, monkeypatch):
    hook = sys.unraisablehook

    def work():
        landing()
        for _ in range(3000):
            time.sleep(0.01)
        print("finished")

    result = run(work, monkeypatch)
    assert (result.exit_code, result.output) == (1, "\nAborted!\n")
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    assert sys.unraisablehook is hook


def test_cleaning_up_is_not_interrupted_again(monkeypatch):
    def work():
        try:
            press()
        finally:
            time.sleep(0.1)
            print("cleaned")

    assert run(work, monkeypatch).stdout == "cleaned\n"


def test_an_ignored_ctrl_c_stays_ignored(monkeypatch):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    assert run(press, monkeypatch).exit_code == 0
