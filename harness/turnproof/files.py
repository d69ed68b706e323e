"""Writing files whole or not at all, and finding the data that ships with the package."""

from __future__ import annotations

import os
import secrets
from pathlib import Path

from turnproof.errors import InputError


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step, so that a failure leaves the old file as it was."""
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    draft = path.with_name(f".turnproof-{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:  # the second for a name that no file can have
        raise InputError(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.") from error


def is_file(path: Path) -> bool:
    """`Path.is_file` raises on a name that is too long, or in a folder that is closed to us."""
    return os.path.isfile(path)  # noqa: PTH113


def bundled(name: str) -> Path:
    """A folder such as `scenarios`: at the top of a checkout, and inside the package once installed."""
    package = Path(__file__).resolve().parent
    installed = package / "bundled" / name
    return installed if installed.is_dir() else package.parents[1] / name


def shown(path: Path) -> str:
    """A path as it is best shown: relative to the working directory when it is inside it."""
    try:
        return path.resolve().relative_to(Path.cwd().resolve()).as_posix()
    except ValueError:
        return str(path)
