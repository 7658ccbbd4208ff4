"""What a command costs as a whole process, with all the processes that it starts. Needs Linux or macOS."""

import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

# Stands in a command for the folder that it writes to.
OUTPUT = "{output}"
_SLOW_SECONDS = 4


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    mebibytes: float
    megabytes_written: float


class Edit(NamedTuple):
    """Before each rebuild, the first `text` in `file` gains a number that it has not had before."""

    file: str
    text: str


class Contestant:
    """One command in one project, with a cache and an output folder of its own.

    Both are emptied before each run, unless it is a `rebuild`, which follows a build that is not counted.
    """

    def __init__(
        self, command: Sequence[str], project: Path, scratch: Path, rebuild: bool = False, edit: Edit | None = None
    ) -> None:
        self.project, self.rebuild, self.edit = project, rebuild, edit
        self.folder = Path(tempfile.mkdtemp(dir=scratch))
        self.command = [part.replace(OUTPUT, str(self.folder / "output")) for part in command]
        self.costs: list[Cost] = []

    def needs_run(self, runs: int) -> bool:
        """The first run is for memory. A slow command is timed by that run too, and is repeated less."""
        if self.costs and self._is_slow():
            return len(self.costs) < (runs - 1) // 2
        return len(self.costs) < 1 + runs

    def run(self) -> None:
        is_first = not self.costs
        if is_first or not self.rebuild:
            shutil.rmtree(self.folder)
            (self.folder / "output").mkdir(parents=True)
        if is_first and self.rebuild:
            self._cost(watch_memory=False)
        if not self.edit:
            self.costs.append(self._cost(watch_memory=is_first))
            return
        file, text = self.project / self.edit.file, self.edit.text.encode()
        original = file.read_bytes()
        assert text in original, f"{file} has no {self.edit.text}"
        file.write_bytes(original.replace(text, b"%s %d" % (text, len(self.costs)), 1))
        try:
            self.costs.append(self._cost(watch_memory=is_first))
        finally:
            file.write_bytes(original)

    def result(self) -> Cost:
        timed = self.costs if self._is_slow() else self.costs[1:]
        return self.costs[0]._replace(
            seconds=statistics.median(cost.seconds for cost in timed),
            cpu_seconds=statistics.median(cost.cpu_seconds for cost in timed),
        )

    def _is_slow(self) -> bool:
        return self.costs[0].seconds > _SLOW_SECONDS

    def _cost(self, watch_memory: bool) -> Cost:
        # The cache is under HOME on macOS.
        environment = os.environ | {"XDG_CACHE_HOME": str(self.folder / "cache"), "HOME": str(self.folder)}
        # With it, both cardgens could import the same code.
        environment.pop("PYTHONPATH", None)
        with tempfile.TemporaryFile() as messages:
            start = time.perf_counter()
            process = subprocess.Popen(
                self.command, cwd=self.project, env=environment, stdout=messages, stderr=messages
            )
            watcher = _MemoryWatcher(process.pid)
            if watch_memory:
                watcher.start()
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            watcher.finished.set()
            if process.returncode:
                messages.seek(0)
                sys.exit(f"{' '.join(self.command)} failed\n{messages.read().decode(errors='replace')[-4000:]}")
        # The system knows the peak of the largest single process, which samples can miss.
        largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        written = sum(file.stat().st_size for file in (self.folder / "output").rglob("*") if file.is_file())
        return Cost(seconds, usage.ru_utime + usage.ru_stime, max(watcher.peak, largest) / 2**20, written / 1e6)


class _MemoryWatcher(threading.Thread):
    """Samples the bytes that a process and its descendants hold together."""

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self.process = psutil.Process(pid)
        self.finished = threading.Event()
        self.peak = 0

    def run(self) -> None:
        pause = 0.0
        while not self.finished.wait(pause):
            start = time.thread_time()
            with contextlib.suppress(psutil.Error):  # A process has just ended.
                if children := self.process.children(recursive=True):
                    self.peak = max(self.peak, sum(map(_bytes_held, [self.process, *children])))
            # Sampling takes at most a twentieth of a core from what it measures.
            pause = max(0.01, 20 * (time.thread_time() - start))


def _bytes_held(process: psutil.Process) -> int:
    """Linux divides a shared page among the processes that share it. macOS counts it for each."""
    return process.memory_full_info().pss if psutil.LINUX else process.memory_info().rss
