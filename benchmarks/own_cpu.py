"""A pytest plugin that tells the CPU time of the run's own process apart from that of the target which it started."""

from __future__ import annotations

import atexit
import os


@atexit.register
def _tell() -> None:
    times = os.times()
    own, other = times.user + times.system, times.children_user + times.children_system
    print(f"{own * 1e3:.0f} ms of own CPU, {other * 1e3:.0f} ms of other CPU")
