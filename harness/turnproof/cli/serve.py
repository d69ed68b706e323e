"""`turnproof serve`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def serve(
    paths: Annotated[list[Path], typer.Argument(help="Scenarios, cassettes or other recordings, or folders of them.")],
    port: Annotated[int, typer.Option(help="0 takes a free one.")] = 8900,
    host: Annotated[str, typer.Option(help="The address to bind.")] = "127.0.0.1",
    upstream_vendor: Annotated[
        str | None, typer.Option(metavar="NAME", help="Refuse what this vendor refuses: openai, anthropic or mistral.")
    ] = None,
) -> None:
    """Run the mock as a server for tests in any language."""
    import asyncio

    from turnproof.protocols.vendors import vendor_named
    from turnproof.recordings.serving import serve_until_stopped

    vendor = vendor_named(upstream_vendor) if upstream_vendor else None
    asyncio.run(serve_until_stopped(paths, host, port, vendor, lambda line: print(line, flush=True)))
