"""Writing results so that the earlier output stays whole unless every new file is ready."""

import os
import re
import shutil
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from cardgen.base.diagnostics import Place, Problem

_STAGE_PREFIX = ".cardgen-"
_ABANDONED_AFTER_SECONDS = 3600
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)


def is_safe_name(name: str) -> bool:
    """Whether this can name a file on every common file system."""
    fits = len(name.encode("utf-8", "replace")) <= 120
    return fits and bool(re.fullmatch(r"\w(?:[\w .+-]*[\w+-])?", name)) and not _WINDOWS_DEVICES.fullmatch(name)


class Output:
    """Files are staged inside the output folder, and moved into place together if the block raises no error."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._stage = folder / f"{_STAGE_PREFIX}{os.urandom(6).hex()}"
        self._staged: dict[Path, Path | None] = {}
        self._new_folders = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]

    def __enter__(self) -> Self:
        return self

    def write(self, name: str, data: bytes) -> Path:
        """Stage a file; `name` is relative to the output folder. Gives the path that it will have."""
        target = self.target(name)
        staged = self._stage / os.urandom(8).hex()
        with _as_problem(target):
            self._stage.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(data)
        self._staged[target] = staged
        return target

    def rewrite(self, name: str, data: bytes) -> None:
        """As `write`, for a file of the user's own: it keeps its permissions, and survives a power cut."""
        target = self.write(name, data)
        staged = self._staged[target]
        assert staged
        with _as_problem(target):
            with staged.open("r+b") as stream:
                os.fsync(stream.fileno())
            if not target.exists():
                return
            earlier = target.stat()
            with suppress(OSError, AttributeError):
                os.chown(staged, earlier.st_uid, earlier.st_gid)
            staged.chmod(earlier.st_mode)

    def remove(self, name: str) -> None:
        """Drop an earlier file that would not match the new ones, unless it is written again."""
        self._staged.setdefault(self.target(name), None)

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        with _uninterrupted():
            try:
                if kind is None:
                    self._commit()
            finally:
                shutil.rmtree(self._stage, ignore_errors=True)
                self._remove_abandoned_stages()
                # A run that wrote nothing leaves no empty folder.
                with suppress(OSError):
                    for folder in self._new_folders:
                        folder.rmdir()

    def target(self, name: str) -> Path:
        """The path of a file in the output folder. Raises a Problem if a link takes it outside."""
        target = self.folder / name
        if not Path(os.path.realpath(target.parent)).is_relative_to(os.path.realpath(self.folder)):
            hint = "remove the link, or use -o"
            raise Problem("this leads outside the output folder", Place(str(target)), hint, code="outside-project")
        return target

    def _commit(self) -> None:
        done: list[tuple[Path, Path | None]] = []
        try:
            for target, staged in self._staged.items():
                with _as_problem(target):
                    earlier = self._keep(target, is_replaced=staged is not None)
                    if staged:
                        target.parent.mkdir(parents=True, exist_ok=True)
                        staged.replace(target)
                    done.append((target, earlier))
        except Problem:
            for target, earlier in done:
                with suppress(OSError):
                    if earlier:
                        earlier.replace(target)
                    else:
                        target.unlink()
            raise
        for folder in {target.parent for target, earlier in done if earlier and not self._staged[target]}:
            # Succeeds only if the last file has gone.
            with suppress(OSError):
                folder.rmdir()

    def _keep(self, target: Path, is_replaced: bool) -> Path | None:
        """Keep the earlier file in the stage, so that it can be put back.

        One that is replaced is copied, and so is never absent. A hard link would not do: Windows cannot delete it
        while a program has the file open.
        """
        if not target.is_file():
            return None
        self._stage.mkdir(exist_ok=True)
        kept = self._stage / os.urandom(8).hex()
        if is_replaced:
            shutil.copy2(target, kept, follow_symlinks=False)
        else:
            target.replace(kept)
        return kept

    def _remove_abandoned_stages(self) -> None:
        """Clear what killed runs left behind."""
        with suppress(OSError):
            for stage in self.folder.glob(f"{_STAGE_PREFIX}{'[0-9a-f]' * 12}"):
                if time.time() - stage.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    shutil.rmtree(stage, ignore_errors=True)


@contextmanager
def _as_problem(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "check that the disk has room and that the folder is writable, or choose another with -o"
        if isinstance(error, PermissionError) and target.is_file():
            hint = f"close the file if a program has it open; otherwise {hint}"
        message = f"cannot write: {error.strerror or error}; earlier files are unchanged"
        raise Problem(message, Place(str(target)), hint, code="cannot-write") from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignore Ctrl-C for the moment in which files change places."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = {number: signal.signal(number, signal.SIG_IGN) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
