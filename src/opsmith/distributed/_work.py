"""Operations in flight, and the polling that moves them on.

MPI moves data only while it is being called, and its own waits spin. So every operation is a
generator that yields MPI's requests. Whoever waits polls them all, and a thread does when no one
waits.
"""

from __future__ import annotations

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from mpi4py.MPI import Request


class DistBackendError(RuntimeError):
    """An operation timed out, or a rank that it needs has exited."""


class Step(NamedTuple):
    """Requests that must complete before the operation goes on."""

    requests: Sequence[Request]
    # For a step that waits for other ranks to arrive: names one that never will, if there is one.
    find_absent: Callable[[], int | None] | None = None


Steps = Iterator[Step]

# How long a waiter polls before it starts to sleep: for ranks to arrive, and for data to move.
_ARRIVAL_SPIN_SECONDS, _TRANSFER_SPIN_SECONDS = 300e-6, 1.0
# Yielding to a busy data worker costs a time slice, so a rank with its own core seldom does.
_YIELD_EVERY_SECONDS = 500e-6
_STALL_SECONDS = 0.25

ranks_share_cores = False

lock = threading.RLock()  # Held for every call into MPI.
_lanes: dict[object, deque[Work]] = {}  # The works of one lane run in order.
_has_work = threading.Event()
_poller: threading.Thread | None = None
_waiters = 0
abandoned: list[Work] = []  # MPI still holds their requests and buffers, so it cannot shut down.
_unreported: dict[Work, None] = {}  # Those that failed, until a `wait` raises their error.


def seconds_of(caller: str, timeout: timedelta) -> float:
    if not isinstance(timeout, timedelta):
        raise TypeError(f"{caller}: timeout must be a datetime.timedelta, got {timeout!r}")
    if timeout <= timedelta(0):
        raise ValueError(f"{caller}: timeout must be positive, got {timeout}")
    return timeout.total_seconds()


def nap(idle_seconds: float) -> None:
    """Sleeps for little beside the time already waited."""
    time.sleep(min(idle_seconds / 16, 1e-3 if idle_seconds < 1 else 1e-2))


class Work:
    """An operation that has been started. Leave its tensors alone until it has completed."""

    def __init__(self, name: str, steps: Steps, lane: object, timeout_seconds: float) -> None:
        self._name, self._steps, self._lane, self._timeout = name, steps, lane, timeout_seconds
        self._step, self._step_start = Step(()), 0.0
        self._done = self._timed_out = False
        self._error: BaseException | None = None
        self._sender: list[int] = []
        with lock:
            _lanes.setdefault(lane, deque()).append(self)
            _poll()

    def is_completed(self) -> bool:
        """Whether `wait` would return, or raise, at once."""
        if not self._done:
            with lock:
                _poll()
        return self._done

    def wait(self, timeout: timedelta | None = None) -> bool:
        """Blocks until it has completed, for at most `timeout` or else that of its group."""
        limit = seconds_of("wait", timeout) if timeout else self._timeout
        if not self._done:
            self._block(limit)
        if self._error:
            _unreported.pop(self, None)
            raise self._error
        return True

    def source_rank(self) -> int:
        """The global rank that a completed `irecv` received from."""
        if not (self._done and self._sender):
            raise RuntimeError(f"source_rank: {self._name} is not a completed receive")
        return self._sender[0]

    def _block(self, limit: float) -> None:
        global _waiters
        start = yielded_at = time.monotonic()
        with lock:
            _waiters += 1
        try:
            while True:
                with lock:
                    _poll()
                    if self._done:
                        return
                    first = _lanes[self._lane][0]
                now = time.monotonic()
                if now - start > limit:
                    self._timed_out = True
                    raise DistBackendError(
                        f"{self._name}: timed out after {limit:g} s of waiting for other ranks"
                    )
                idle = now - max(first._step_start, start)
                arriving = first._step.find_absent is not None
                if idle > (_ARRIVAL_SPIN_SECONDS if arriving else _TRANSFER_SPIN_SECONDS):
                    nap(idle)
                elif ranks_share_cores or now - yielded_at > _YIELD_EVERY_SECONDS:
                    os.sched_yield()
                    yielded_at = time.monotonic()
        finally:
            with lock:
                _waiters -= 1

    def _advance(self) -> None:
        try:
            # A request is false once it has completed.
            while all(request.Test() for request in self._step.requests if request):
                step = next(self._steps, None)
                if step is None:
                    self._done, self._step = True, Step(())
                    return
                self._step, self._step_start = step, time.monotonic()
            stalled = time.monotonic() - self._step_start > _STALL_SECONDS
            if stalled and (find := self._step.find_absent) and (rank := find()) is not None:
                raise DistBackendError(f"{self._name}: rank {rank} has exited without its part")
        except BaseException as error:
            if any(self._step.requests):
                abandoned.append(self)
            self._done, self._error = True, error
            if not isinstance(error, Exception):
                raise
            _unreported[self] = None

    def _detach(self) -> Work:
        """Lets it go on while the caller does other things."""
        global _poller
        with lock:
            if not self._done:
                _has_work.set()
                if _poller is None:
                    _poller = threading.Thread(target=_serve, name="opsmith-mpi", daemon=True)
                    _poller.start()
        return self


def _poll() -> None:
    for key, lane in list(_lanes.items()):
        while lane:
            if not lane[0]._done:
                lane[0]._advance()
            if not lane[0]._done:
                break
            lane.popleft()
        else:
            del _lanes[key]


def _serve() -> None:
    while _has_work.wait():
        with lock:
            start = time.thread_time()
            if not _waiters:
                _poll()
            moved_data = time.thread_time() - start > 50e-6 * len(_lanes)
            if not _lanes:
                _has_work.clear()
                continue
            idle = time.monotonic() - max(lane[0]._step_start for lane in _lanes.values())
        if not moved_data:  # It may share a core with the computation, so it never spins.
            nap(max(idle, 8e-3))


def drain() -> None:
    """Completes every work, or raises."""
    with lock:
        pending = [work for lane in _lanes.values() for work in lane]
        for work in pending:
            if work._name == "irecv" and work._step.find_absent:  # No one is left to read it.
                work._step.requests[0].Cancel()
    for work in [*abandoned, *_unreported, *pending]:
        if work._timed_out and not work.is_completed():
            raise DistBackendError(f"{work._name} timed out and never completed")
        work.wait()
