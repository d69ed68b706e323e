"""The `turnproof` command, which ends by telling its own CPU time apart from that of the target which it started."""

from __future__ import annotations

import os

from turnproof.cli import main

try:
    main()
finally:
    times = os.times()
    own, other = times.user + times.system, times.children_user + times.children_system
    print(f"{own * 1e3:.0f} ms of own CPU, {other * 1e3:.0f} ms of other CPU")
