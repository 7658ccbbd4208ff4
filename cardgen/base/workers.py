"""Work spread over every core.

Workers are fresh interpreters on every system, so they need nothing of the caller's script. They lie outside the
terminal's process group, so Ctrl-C reaches only their parent. Each ends when its pipe closes, so none outlives even a
parent that was killed. The parent works too: it runs whatever no worker has begun, so little work costs no waiting.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import IO, Any, Generic, Self, TypeVar

from cardgen.base.cores import cores
from cardgen.base.diagnostics import Problem

Result = TypeVar("Result")
_Item = TypeVar("_Item")

# About what a worker takes to start. One is started for each such share of the work.
_START_SECONDS = 0.12
_MOST_PROCESSES = 8
# Python's usual 5 ms between threads would keep a worker waiting for its next task.
_SWITCH_SECONDS = 0.0005
_LENGTH_BYTES = 8
# A worker imports from where its parent does, and never from the project's folder.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Task(Generic[Result]):
    """A call of `function(context, *arguments)`. All of them, and the result, must pickle."""

    def __init__(
        self, workers: "Workers", function: Callable[..., Result], context: object, arguments: tuple[Any, ...]
    ) -> None:
        self._workers, self.function, self.context, self.arguments = workers, function, context, arguments
        self.seconds = 0.0
        # Set once the call is over: gives its result, or raises its exception.
        self.outcome: Callable[[], Result] | None = None

    def result(self) -> Result:
        """Ask only once: a worker's result is unpacked here."""
        return self._workers.finish(self)


class Workers:
    """A pool for one `with` block. `most` limits the processes, the caller's own included."""

    def __init__(self, most: int = _MOST_PROCESSES) -> None:
        self.processes = max(1, min(most, cores(), _MOST_PROCESSES))
        self._changed = threading.Condition()
        self._waiting: dict[Task[Any], None] = {}
        self._started: list[tuple[subprocess.Popen[bytes], threading.Thread]] = []
        # Each context by its id, with its message once there is a worker to send it to.
        self._contexts: dict[int, tuple[object, bytes]] = {}
        self._seconds_expected = 0.0
        self._is_closed = False
        self._failure: Exception | None = None

    def __enter__(self) -> Self:
        self._usual_switch_seconds = sys.getswitchinterval()
        return self

    def __exit__(self, *exception: object) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        for process, _ in self._started:
            process.kill()
        for process, thread in self._started:
            thread.join()
            # Leaving the block closes the pipes and waits.
            with suppress(OSError), process:
                pass
        sys.setswitchinterval(self._usual_switch_seconds)

    def submit(self, function: Callable[..., Result], context: object, *arguments: Any, seconds: float) -> Task[Result]:
        """A worker is sent each `context` once, and keeps it. `seconds` is a rough estimate of the call's time."""
        task = Task(self, function, context, arguments)
        task.seconds = seconds
        self._expect(seconds, task)
        return task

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
        """Run the task here, unless a worker has it. While one has, run others."""
        while task.outcome is None:
            with self._changed:
                if self._failure:
                    raise self._failure
                chosen = task if task in self._waiting else next(iter(self._waiting), None)
                if chosen:
                    del self._waiting[chosen]
                elif task.outcome is None:
                    # On Windows, Ctrl-C cannot break into a wait that has no end.
                    self._changed.wait(0.2)
            if chosen:
                self._run_here(chosen)
        return task.outcome()

    def _run_here(self, task: Task[Any]) -> None:
        start = time.perf_counter()
        try:
            result = task.function(task.context, *task.arguments)
        except Problem as problem:
            task.outcome = partial(_raise, problem)
        else:
            task.outcome = lambda: result
        # If this task was slower than its estimate, so will the others be.
        self._expect(max(0, time.perf_counter() - start - task.seconds))

    def _expect(self, seconds: float, new: Task[Any] | None = None) -> None:
        """Count more work, and start the workers that it pays for."""
        self._seconds_expected += seconds
        with self._changed:
            if new:
                self._waiting[new] = None
            wanted = min(self.processes - 1, int(self._seconds_expected / _START_SECONDS), len(self._waiting))
            while len(self._started) < wanted:
                self._start()
            if self._started:
                # Contexts are pickled in this thread, which is the only one that changes them.
                for context in [task.context for task in self._waiting if id(task.context) not in self._contexts]:
                    self._pack(context)
            self._changed.notify_all()

    def _pack(self, context: object) -> None:
        if id(context) not in self._contexts:
            self._contexts[id(context)] = context, _pickled((id(context), context))

    def _start(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        process = subprocess.Popen(
            [sys.executable, "-P", "-X", f"utf8={sys.flags.utf8_mode}", "-c", _PROGRAM, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        thread = threading.Thread(target=self._feed, args=[process], daemon=True)
        self._started.append((process, thread))
        thread.start()

    def _feed(self, process: "subprocess.Popen[bytes]") -> None:
        try:
            self._give_tasks(process)
        except Exception as error:
            with self._changed:
                self._failure = _stopped() if isinstance(error, OSError | EOFError) else error
                self._changed.notify_all()

    def _give_tasks(self, process: "subprocess.Popen[bytes]") -> None:
        """A worker takes a task only once it has loaded the task's context, and so holds none back."""
        known: set[int] = set()
        while True:
            with self._changed:
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._waiting or self._is_closed)
                if self._is_closed:
                    return
                task = next(iter(self._waiting))
                key = id(task.context)
                if key in known:
                    del self._waiting[task]
            if key in known:
                answer = _ask(process, _pickled((key, task.function, task.arguments)))
                task.outcome = partial(_unpacked, answer)
            else:
                _unpacked(_ask(process, self._contexts[key][1]))
                known.add(key)


def _call(function: Callable[[_Item], Result], item: _Item) -> Result:
    return function(item)


def _raise(error: Exception) -> Any:
    raise error


def _stopped() -> Problem:
    hint = "it may have run out of memory: lower --dpi, or close other programs"
    return Problem("one of cardgen's processes stopped; earlier files are unchanged", hint=hint, code="worker-stopped")


def _pickled(value: object) -> bytes:
    return pickle.dumps(value, pickle.HIGHEST_PROTOCOL)


def _unpacked(answer: bytes) -> Any:
    result, error = pickle.loads(answer)
    if error:
        raise error
    return result


def _ask(process: "subprocess.Popen[bytes]", message: bytes) -> bytes:
    assert process.stdin and process.stdout
    _send(process.stdin, message)
    return _receive(process.stdout)


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.writelines([len(message).to_bytes(_LENGTH_BYTES), message])
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(pipe.read(_LENGTH_BYTES))
    message = pipe.read(length)
    if not message or len(message) < length:
        raise EOFError
    return message


def serve() -> None:
    """A worker's main loop. It ends with an EOFError when the parent closes the pipe."""
    # As for the command line: tasks make millions of small objects and almost no cycles.
    gc.set_threshold(2_000_000, 20, 20)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # What a library prints must not get among the answers.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    contexts: dict[int, object] = {}
    while True:
        result, error = None, None
        message = _receive(sys.stdin.buffer)
        try:
            match pickle.loads(message):
                case key, context:
                    contexts[key] = context
                case key, function, arguments:
                    result = function(contexts[key], *arguments)
        except Exception as raised:
            error = raised
        _send(answers, _pickled((result, error)))
