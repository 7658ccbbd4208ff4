"""Work in other processes."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cardgen.base import workers
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.workers import Workers


@pytest.fixture(autouse=True, params=["spawned", "forked"] if sys.platform == "linux" else ["spawned"])
def three_cores(monkeypatch, request):
    monkeypatch.setattr(workers, "can_fork", lambda: request.param == "forked")
    monkeypatch.setattr(workers, "cores", lambda: 3)


def in_a_worker(pool, function, context, *arguments):
    """Left alone, a task is taken by a worker."""
    task = pool.submit(function, context, *arguments, seconds=1)
    pool.start()
    deadline = time.monotonic() + 60
    while task.outcome is None and not pool._failure and time.monotonic() < deadline:
        time.sleep(0.01)
    return task.result()


def test_results_come_in_order():
    with Workers() as pool:
        assert list(pool.map(abs, range(0, -3000, -1), seconds=1)) == list(range(3000))


def test_little_work_starts_no_process(monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", None)
    monkeypatch.setattr(os, "fork", None, raising=False)
    with Workers() as pool:
        assert list(pool.map(abs, [-1, -2], seconds=0.001)) == [1, 2]


def test_a_worker_keeps_its_context():
    with Workers(2) as pool:
        context = [1, 2, 3]
        assert [in_a_worker(pool, list.pop, context) for _ in range(3)] == [3, 2, 1]
        assert context == [1, 2, 3]


def test_what_a_worker_prints_or_raises():
    with Workers(2) as pool:
        assert in_a_worker(pool, os.write, 1, b"noise") == 5
        with pytest.raises(Problem) as raised:
            in_a_worker(pool, workers._raise, Problem("wrong", hint="mend it", code="bad-value"))
        assert [(d.code, d.hint) for d in raised.value.diagnostics] == [("bad-value", "mend it")]


def test_a_worker_that_dies_is_an_error_that_no_step_takes_for_its_own():
    report = Report()
    with pytest.raises(Problem) as raised, Workers(2) as pool, report.catching():
        in_a_worker(pool, os._exit, 1)
    assert ([found.code for found in raised.value.diagnostics], report.diagnostics) == (["worker-stopped"], [])


@pytest.mark.skipif(sys.platform != "linux", reason="finds the worker in /proc")
def test_an_interruption_leaves_no_worker():
    with pytest.raises(KeyboardInterrupt), Workers(2) as pool:
        worker = in_a_worker(pool, os.readlink, "/proc/self")
        pool.submit(time.sleep, 600, seconds=600)
        assert Path("/proc", worker).exists() and worker != str(os.getpid())
        raise KeyboardInterrupt
    assert not Path("/proc", worker).exists()


def test_a_task_reaches_a_worker_as_its_result():
    with Workers(2) as pool, Workers(1) as other_pool:
        first = other_pool.submit(abs, -2, seconds=1)
        second = pool.submit(pow, 10, first, seconds=1, needs=[first])
        assert in_a_worker(pool, abs, -1) == 1
        assert second.outcome is None
        assert first.result() == 2
        assert in_a_worker(pool, abs, -1) == 1
        assert second.outcome() == 100


def test_a_task_that_is_asked_for_begins_before_those_that_it_needs():
    steps = []
    with Workers(1) as pool:
        first = pool.submit(list.append, steps, "first", seconds=1)
        second = pool.submit(lambda steps: [steps.append("second"), first.result()], steps, seconds=1, needs=[first])
        second.result()
    assert steps == ["second", "first"]
