"""Writing files whole or not at all, and finding the data that ships with the package."""

from __future__ import annotations

import os
import secrets
import shutil
import signal
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from turnproof.errors import InputError


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step, so that a failure leaves the old file as it was."""
    write_together({path: content})


def write_together(contents: Mapping[Path, str | bytes]) -> None:
    """Replace all of these files or, if one cannot be written, none. A link is followed, and permissions stay."""
    drafts: dict[Path, Path] = {}
    with signals_held():
        try:
            for path, content in contents.items():
                real = Path(os.path.realpath(path))
                real.parent.mkdir(parents=True, exist_ok=True)
                drafts[real] = real.with_name(f".turnproof-{secrets.token_hex(6)}.tmp")
                _write_draft(drafts[real], content, like=real)
            for path, draft in drafts.items():
                draft.replace(path)
        except (OSError, ValueError) as error:  # the second for a name that no file can have
            raise InputError(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.") from error
        finally:
            for draft in drafts.values():
                with suppress(OSError):
                    draft.unlink()


def _write_draft(draft: Path, content: str | bytes, like: Path) -> None:
    if like.exists() and not like.is_file():
        raise OSError("it is not a regular file")
    with draft.open("xb") as file:
        if like.exists():
            shutil.copymode(like, draft)
        file.write(content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())


def insert_before_end(path: Path, text: str, *, end: str) -> None:
    """Add to a file that finishes with `end`, and has to go on doing so. A failure leaves the file as it was."""
    added, ending = text.encode("utf-8", "backslashreplace"), end.encode()
    try:
        with signals_held(), path.open("r+b", buffering=0) as file:
            start = file.seek(-len(ending), os.SEEK_END)
            try:
                rest = added + ending
                while rest:
                    rest = rest[file.write(rest) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(start + len(ending))
                file.seek(start)
                file.write(ending)
                raise
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


def size_of(path: Path) -> int:
    """0 for a file that is not there."""
    return path.stat().st_size if is_file(path) else 0


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes from changing a file meanwhile. The lock is on its folder, as each write replaces it."""
    if sys.platform == "win32":  # which cannot lock a folder
        yield
        return
    import fcntl

    folder = Path(os.path.realpath(path)).parent
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            fcntl.flock(handle, fcntl.LOCK_EX)
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error
        yield


@contextmanager
def signals_held() -> Iterator[None]:
    """Ctrl-C and SIGTERM take effect only after the block. Other threads than the main one never see them."""
    arrived: list[int] = []
    handlers = {}
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            handlers[number] = signal.signal(number, lambda number, _: arrived.append(number))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if arrived:
            signal.raise_signal(arrived[0])


def as_argument(path: str) -> str:
    """A path as a command takes it, and not for an option or a file of arguments."""
    return f"./{path}" if path.startswith(("-", "@")) else path


def is_file(path: Path) -> bool:
    """`Path.is_file` raises on a name that is too long, or in a folder that is closed to us."""
    return os.path.isfile(path)  # noqa: PTH113


@cache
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
