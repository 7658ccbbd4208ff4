"""Work spread over every core.

The parent works too: it runs whatever no worker has begun, so little work costs no waiting.
"""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, Self, TypeVar

from cardgen.base.cores import cores
from cardgen.base.diagnostics import Problem
from cardgen.base.worker_process import Forked, Spawned, WorkerProcess, can_fork, pickled, unpacked

Result = TypeVar("Result")
_Item = TypeVar("_Item")

# A worker is started for each such share of the work, which is about what its start costs.
_FORK_SECONDS, _SPAWN_SECONDS = 0.02, 0.15
_MOST_PROCESSES = 8
# Python's usual 5 ms between threads would keep a worker waiting for its next task.
_SWITCH_SECONDS = 0.0001


class _Stopped(Exception):
    """A worker has died. It is no Problem until the pool closes, or a step on the way would blame its own input."""


class Task(Generic[Result]):
    """A call of `function(context, *arguments)`. All of them, and the result, must pickle."""

    def __init__(
        self, workers: "Workers", function: Callable[..., Result], context: object, arguments: tuple[Any, ...]
    ) -> None:
        self._workers, self.function, self.context, self.arguments = workers, function, context, arguments
        self.seconds = 0.0
        self.needs: Sequence[Task[Any]] = ()
        # Set once the call is over: gives its result, or raises its exception.
        self.outcome: Callable[[], Result] | None = None

    @property
    def is_ready(self) -> bool:
        return all(task.outcome for task in self.needs)

    def result(self) -> Result:
        result = self._workers.finish(self)
        # A worker's answer is unpacked only once.
        self.outcome = lambda: result
        return result

    def __reduce__(self) -> tuple[object, ...]:
        """Among the arguments of another task, it reaches a worker as its result."""
        return _itself, (self.result(),)


class Workers:
    """A pool for one `with` block. `most` limits the processes, the caller's own included."""

    def __init__(self, most: int = _MOST_PROCESSES) -> None:
        self.processes = max(1, min(most, cores(), _MOST_PROCESSES))
        self._changed = threading.Condition()
        self._waiting: dict[Task[Any], None] = {}
        self._started: list[WorkerProcess] = []
        self._feeders: list[threading.Thread] = []
        self._forks = self.processes > 1 and can_fork()
        # Both by a context's id. It has a message only if a worker lacks it.
        self._contexts: dict[int, object] = {}
        self._messages: dict[int, bytes] = {}
        self._seconds_expected = 0.0
        self._is_closed = False
        self._failure: Exception | None = None

    def __enter__(self) -> Self:
        self._usual_switch_seconds = sys.getswitchinterval()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        for process in self._started:
            process.kill()
        for thread in self._feeders:
            thread.join()
        for process in self._started:
            process.close_pipes()
        sys.setswitchinterval(self._usual_switch_seconds)
        if isinstance(error, _Stopped):
            message = "one of cardgen's processes stopped; earlier files are unchanged"
            hint = "it may have run out of memory: lower --dpi, or close other programs"
            raise Problem(message, hint=hint, code="worker-stopped") from None

    def submit(
        self,
        function: Callable[..., Result],
        context: object,
        *arguments: Any,
        seconds: float,
        needs: Sequence[Task[Any]] = (),
    ) -> Task[Result]:
        """A worker is sent each `context` once, and keeps it. `seconds` is a rough estimate of the call's time.

        `needs` are the tasks among its arguments. No worker takes it before they are over. This process begins it
        when its result is asked for, and it can then use their results as they come.
        """
        task = Task(self, function, context, arguments)
        task.seconds, task.needs = seconds, needs
        self._seconds_expected += seconds
        self._contexts[id(context)] = context
        with self._changed:
            self._pack(context)
            self._waiting[task] = None
            self._changed.notify_all()
        # A fork gains from all that this process prepares first. A fresh interpreter should start as soon as it can.
        if not self._forks:
            self.start()
        return task

    def start(self) -> None:
        """Start the workers that the work so far pays for. Asking for a result does this too."""
        share = _FORK_SECONDS if self._forks else _SPAWN_SECONDS
        wanted = min(self.processes - 1, round(self._seconds_expected / share), len(self._waiting))
        if len(self._started) >= wanted:
            return
        forks = self._forks and can_fork()
        while len(self._started) < wanted:
            self._started.append(Forked(self._contexts, self._started) if forks else Spawned())
        # There are threads from here on.
        self._forks = False
        sys.setswitchinterval(_SWITCH_SECONDS)
        for context in self._contexts.values():
            self._pack(context)
        for process in self._started[len(self._feeders) :]:
            self._feeders.append(threading.Thread(target=self._feed, args=[process], daemon=True))
            self._feeders[-1].start()

    def map(self, function: Callable[[_Item], Result], items: Iterable[_Item], seconds: float) -> Iterator[Result]:
        """The results in order. Items are taken only a little faster than results are, so memory stays level."""
        tasks: deque[Task[Result]] = deque()
        for item in items:
            tasks.append(self.submit(_call, function, item, seconds=seconds))
            if len(tasks) >= 2 * self.processes:
                yield tasks.popleft().result()
        while tasks:
            yield tasks.popleft().result()

    def finish(self, task: Task[Result]) -> Result:
        """Run tasks in their order until this one is over. If it still needs others, it is begun at once."""
        while task.outcome is None:
            with self._changed:
                if self._failure:
                    raise self._failure
                chosen = task if task in self._waiting and not task.is_ready else self._next_ready()
                if chosen:
                    del self._waiting[chosen]
                elif task.outcome is None:
                    # On Windows, Ctrl-C cannot break into a wait that has no end.
                    self._changed.wait(0.2)
            if chosen:
                self.start()
                self._run_here(chosen)
        return task.outcome()

    def _next_ready(self) -> Task[Any] | None:
        return next((task for task in self._waiting if task.is_ready), None)

    def _run_here(self, task: Task[Any]) -> None:
        start = time.perf_counter()
        try:
            result = task.function(task.context, *task.arguments)
        except Problem as problem:
            task.outcome = partial(_raise, problem)
        else:
            task.outcome = lambda: result
        # If this task was slower than its estimate, so will the others be.
        self._seconds_expected += max(0, time.perf_counter() - start - task.seconds)
        with self._changed:
            self._changed.notify_all()

    def _pack(self, context: object) -> None:
        """Contexts are pickled in this thread, which is the only one that changes them."""
        key = id(context)
        if key not in self._messages and any(key not in process.known for process in self._started):
            self._messages[key] = pickled((key, context))

    def _feed(self, process: WorkerProcess) -> None:
        try:
            self._give_tasks(process)
        except Exception as error:
            with self._changed:
                self._failure = _Stopped() if isinstance(error, OSError | EOFError) else error
                self._changed.notify_all()

    def _give_tasks(self, process: WorkerProcess) -> None:
        """A worker takes a task only once it has loaded the task's context, and so holds none back."""
        while True:
            with self._changed:
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._next_ready() or self._is_closed)
                task = self._next_ready()
                if self._is_closed or task is None:
                    return
                key = id(task.context)
                if key in process.known:
                    del self._waiting[task]
            if key in process.known:
                answer = process.ask(pickled((key, task.function, task.arguments)))
                task.outcome = partial(unpacked, answer)
            else:
                unpacked(process.ask(self._messages[key]))
                process.known.add(key)


def _call(function: Callable[[_Item], Result], item: _Item) -> Result:
    return function(item)


def _itself(result: Result) -> Result:
    return result


def _raise(error: Exception) -> Any:
    raise error
