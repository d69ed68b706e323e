"""Ending a command in good order when it is told to stop: by Ctrl-C, by a cancelled CI job, or by a closed terminal."""

from __future__ import annotations

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_TO_END = 5


@contextmanager
def hang_up_as_terminate() -> Iterator[None]:
    """SIGHUP does whatever SIGTERM does when it arrives."""
    with _handled("SIGHUP", lambda *_: signal.raise_signal(signal.SIGTERM)):
        yield


@contextmanager
def signals_interrupt() -> Iterator[None]:
    """SIGINT, SIGTERM and SIGHUP raise KeyboardInterrupt.

    A signal often comes twice, to the process and to its group. The second must not cut short the report and the
    clean-up that the first has begun.
    """
    ending_until = 0.0

    def interrupt(*_: object) -> None:
        nonlocal ending_until
        if time.monotonic() >= ending_until:
            ending_until = time.monotonic() + _SECONDS_TO_END
            raise KeyboardInterrupt

    with _handled("SIGINT", interrupt), _handled("SIGTERM", interrupt), hang_up_as_terminate():
        yield


@contextmanager
def _handled(name: str, handler: Callable[..., None]) -> Iterator[None]:
    """A signal that is ignored, as under `nohup`, or that has a handler already, is left alone. Windows lacks some."""
    number = getattr(signal, name, None)
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not (number and is_main_thread and signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler)):
        yield
        return
    previous = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, previous)
