"""A bar on the terminal for work that takes a while. It clears itself."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cardgen.base import progress

DELAY_SECONDS = 1.5
_REFRESH_SECONDS = 0.1


@contextmanager
def showing_progress(at_once: bool = False) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    progress.note("Working", 0, None)
    finished = threading.Event()
    thread = progress.Watcher(target=_show, args=(finished, 0 if at_once else DELAY_SECONDS), daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def _show(finished: threading.Event, delay: float) -> None:
    start = time.process_time()
    if delay and finished.wait(delay):
        return
    # A command that waits for someone to type a deck list is not working.
    while not progress.current.total and time.process_time() - start < delay / 2:
        if finished.wait(_REFRESH_SECONDS):
            return
    # rich is slow to import, and most runs end before the bar is due.
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = "{task.description}", BarColumn(), "{task.fields[count]}", TimeElapsedColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=None, count="")
        while True:
            is_last, step = finished.wait(_REFRESH_SECONDS), progress.current
            count = f"{step.done}/{step.total}" if step.total else ""
            # A total that is never reached keeps the clock running from one step to the next.
            total = step.total + 1e-6 if step.total else None
            bar.update(task, description=step.label, total=total, completed=step.done, count=count, refresh=True)
            if is_last:
                return
