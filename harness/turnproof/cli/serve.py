"""`turnproof serve`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def serve(
    paths: Annotated[list[Path], typer.Argument(help="Scenarios, cassettes or other recordings, or folders of them.")],
    port: Annotated[int, typer.Option(help="0 takes a free one.")] = 8900,
    host: Annotated[str, typer.Option(help="The address to bind.")] = "127.0.0.1",
) -> None:
    """Run the mock as a server for tests in any language."""
    import asyncio

    from turnproof.recordings.serving import serve_until_stopped

    asyncio.run(serve_until_stopped(paths, host, port, lambda line: print(line, flush=True)))
