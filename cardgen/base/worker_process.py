"""One worker process, and the messages that pass to and from it.

A worker lies outside the terminal's process group, so Ctrl-C reaches only its parent. It ends when its pipe closes, so
it does not outlive even a parent that was killed. It never runs the caller's script.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import IO, Any

from cardgen.base.progress import Watcher

_LENGTH_BYTES = 8
# A worker imports from where its parent does, and never from the project's folder.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import main; main()"


class WorkerProcess:
    """`known` has the ids of the contexts that it holds."""

    def __init__(self, questions: IO[bytes], answers: IO[bytes], known: Iterable[int]) -> None:
        self._questions, self._answers, self.known = questions, answers, set(known)

    def ask(self, message: bytes) -> bytes:
        """Raises an OSError or EOFError if the process has ended."""
        _send(self._questions, message)
        return _receive(self._answers)

    def close_pipes(self) -> None:
        for pipe in (self._questions, self._answers):
            with suppress(OSError):
                pipe.close()

    def kill(self) -> None:
        """Ends it, and waits for that."""
        raise NotImplementedError


class Spawned(WorkerProcess):
    """A fresh interpreter. Every system can start one, but it must first import what it needs."""

    def __init__(self) -> None:
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-X", f"utf8={sys.flags.utf8_mode}", "-c", _PROGRAM, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert process.stdin and process.stdout
        super().__init__(process.stdin, process.stdout, ())

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()


class Forked(WorkerProcess):
    """A copy of this process, which has its modules and these contexts at once."""

    def __init__(self, contexts: dict[int, object], others: Iterable[WorkerProcess]) -> None:
        questions_out, questions_in = _pipe()
        answers_out, answers_in = _pipe()
        super().__init__(questions_in, answers_out, contexts)
        with warnings.catch_warnings():
            # Python warns of any other thread, and `can_fork` has looked at them.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._id = os.fork()
        if self._id == 0:
            try:
                os.setsid()
                # The parent's ends of the pipes must close when the parent ends.
                for worker in (self, *others):
                    worker.close_pipes()
                for output in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), output)
                _serve(questions_out, answers_in, contexts)
            finally:
                os._exit(0)
        questions_out.close()
        answers_in.close()

    def kill(self) -> None:
        with suppress(OSError):
            os.kill(self._id, signal.SIGKILL)
            os.waitpid(self._id, 0)


def can_fork() -> bool:
    """Only on Linux, and only if no other thread may hold a lock that the copy would wait for."""
    watchers = [thread for thread in threading.enumerate() if isinstance(thread, Watcher)]
    try:
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1 + len(watchers)  # noqa: PTH208
    except OSError:
        return False


def pickled(value: object) -> bytes:
    return pickle.dumps(value, pickle.HIGHEST_PROTOCOL)


def unpacked(answer: bytes) -> Any:
    """Gives the result that an answer holds, or raises its exception."""
    result, error = pickle.loads(answer)
    if error:
        raise error
    return result


def _pipe() -> tuple[IO[bytes], IO[bytes]]:
    reading, writing = os.pipe()
    return os.fdopen(reading, "rb"), os.fdopen(writing, "wb")


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.writelines([len(message).to_bytes(_LENGTH_BYTES), message])
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(pipe.read(_LENGTH_BYTES))
    message = pipe.read(length)
    if not message or len(message) < length:
        raise EOFError
    return message


def _serve(questions: IO[bytes], answers: IO[bytes], contexts: dict[int, object]) -> None:
    """A message is a context to keep, or a call. The loop ends with an EOFError when the parent closes the pipe."""
    # As for the command line: tasks make millions of small objects and almost no cycles.
    gc.set_threshold(2_000_000, 20, 20)
    while True:
        result, error = None, None
        message = _receive(questions)
        try:
            match pickle.loads(message):
                case key, context:
                    contexts[key] = context
                case key, function, arguments:
                    result = function(contexts[key], *arguments)
        except Exception as raised:
            error = raised
        _send(answers, pickled((result, error)))


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # What a library prints must not get among the answers.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    _serve(sys.stdin.buffer, answers, {})
