"""`python -m gateway [OPTION...] [SWITCH...]`, with PORT and UPSTREAM_URL in the environment."""

import argparse
import asyncio
import os

from gateway.faults import FAULTS
from gateway.server import EXTENSIONS, UPSTREAMS, Gateway
from gateway.variants import VARIANTS


def main():
    switches = {**VARIANTS, **FAULTS}
    parser = argparse.ArgumentParser(prog="python -m gateway", description=__doc__)
    parser.add_argument("--upstream", choices=UPSTREAMS, default="responses", help="the model's protocol")
    parser.add_argument("--store", metavar="FILE", help="keep stored responses here, across restarts")
    parser.add_argument("--without", choices=EXTENSIONS, action="append", default=[], help="leave this part out")
    parser.add_argument("switches", nargs="*", metavar="SWITCH", help=", ".join(switches))
    args = parser.parse_args()
    if unknown := [name for name in args.switches if name not in switches]:
        parser.error(f"no such switch: {', '.join(unknown)}")
    if not {"PORT", "UPSTREAM_URL"} <= os.environ.keys():
        parser.error("set PORT and UPSTREAM_URL")
    chosen = [switches[name] for name in args.switches]
    settings = {"port": int(os.environ["PORT"]), "store_file": args.store, "without": args.without}
    asyncio.run(_serve(Gateway(os.environ["UPSTREAM_URL"], args.upstream, chosen, **settings)))


async def _serve(gateway):
    async with gateway:
        await asyncio.Event().wait()


if __name__ == "__main__":
    main()
