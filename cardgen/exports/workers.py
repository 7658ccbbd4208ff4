"""Rasterising on every core.

Workers are fresh interpreters on every system, and outside the terminal's process group, so Ctrl-C reaches only
their parent. Each ends when its pipe closes, so none outlives even a parent that was killed.
"""

import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue

from cardgen.base.diagnostics import Problem
from cardgen.pdf.rasterize import PixelRequest, rasterize_exactly

Batch = tuple[bytes, Sequence[PixelRequest]]

# A worker imports from where its parent does, and never from the project's folder.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


def rasterize_all(batches: Iterable[Batch], workers: int) -> Generator[bytes, None, None]:
    """Every page's picture, in order. Batches are taken only as fast as their pictures are."""
    if workers < 2:
        for batch in batches:
            yield from rasterize_exactly(*batch)
        return
    started: list[subprocess.Popen[bytes]] = []
    idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
    waiting: deque[Future[list[bytes]]] = deque()
    threads = ThreadPoolExecutor(workers)
    try:
        for _ in range(workers):
            started.append(_start())
            idle.put(started[-1])
        for batch in batches:
            waiting.append(threads.submit(_ask, idle, batch))
            if len(waiting) >= 2 * workers:
                yield from _result(waiting.popleft())
        while waiting:
            yield from _result(waiting.popleft())
    finally:
        for process in started:
            process.kill()
        threads.shutdown(cancel_futures=True)
        for process in started:
            # Leaving the block closes the pipes and waits.
            with suppress(OSError), process:
                pass


def _start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _ask(idle: "SimpleQueue[subprocess.Popen[bytes]]", batch: Batch) -> list[bytes]:
    process = idle.get()
    assert process.stdin and process.stdout
    try:
        pickle.dump(batch, process.stdin)
        process.stdin.flush()
        pictures: list[bytes] = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        message = "a process that draws the pictures stopped; earlier files are unchanged"
        raise Problem(message, hint="it may have run out of memory: lower --dpi, or close other programs") from None
    finally:
        idle.put(process)
    return pictures


def _result(future: "Future[list[bytes]]") -> list[bytes]:
    # On Windows, Ctrl-C cannot break into a wait that has no end.
    while True:
        with suppress(TimeoutError):
            return future.result(0.2)


def serve() -> None:
    """The worker's main loop. It ends with an EOFError when the parent closes the pipe."""
    while True:
        pickle.dump(rasterize_exactly(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
        sys.stdout.buffer.flush()
