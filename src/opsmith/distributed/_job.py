"""This process as a member of the MPI job: its share of the cores, and its leaving.

Importing this starts MPI.
"""

from __future__ import annotations

import atexit
import os
import time
import zlib
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from mpi4py import MPI

import opsmith
from opsmith._core import _threads_were_chosen

from . import _launcher, _work

_GOODBYE_AFTER_SECONDS = 1.0
_GOODBYE_TAG = 0


class Departure(NamedTuple):
    heard_at: float
    collectives: Counter[Hashable]  # How many the rank took part in, by group.


def thread_share(cores: set[int], neighbours: list[set[int]], default: int) -> int:
    """A core counts for each rank that may run on it. `neighbours` includes this rank."""
    users = Counter(core for theirs in neighbours for core in theirs)
    share = sum(1 / users[core] for core in cores)
    if default < len(cores):  # A cgroup's quota, which the ranks have in common.
        share = min(share, default / len(neighbours))
    return max(1, int(share + 1e-6))


class Job:
    """There is one for each process, and it outlives process groups."""

    def __init__(self) -> None:
        if not MPI.Is_initialized():
            MPI.Init_thread()
        if MPI.Query_thread() < MPI.THREAD_SERIALIZED:
            raise RuntimeError("init_process_group: MPI was started without support for threads")
        self.comm, self.pid = MPI.COMM_WORLD.Dup(), os.getpid()
        self.rank, self.size = self.comm.Get_rank(), self.comm.Get_size()
        machine, cores = self.comm.Split_type(MPI.COMM_TYPE_SHARED), os.sched_getaffinity(0)
        self.local_rank, self.local_size = machine.Get_rank(), machine.Get_size()
        neighbours = machine.allgather(cores)
        machine.Free()
        _work.ranks_share_cores = len(set().union(*neighbours)) < self.local_size
        asked = any(map(os.environ.get, ("OPSMITH_NUM_THREADS", "OMP_NUM_THREADS")))
        if not (asked or _threads_were_chosen()):
            opsmith.set_num_threads(thread_share(cores, neighbours, opsmith.get_num_threads()))
        self.collectives: Counter[Hashable] = Counter()
        self._departures: dict[int, Departure] = {}
        if self.size > 1:
            _launcher.end_job_on_failure()
        atexit.register(self._leave)

    def departures(self) -> dict[int, Departure]:
        """The ranks that have said that they are exiting."""
        while self.comm.iprobe(tag=_GOODBYE_TAG):
            rank, collectives = self.comm.recv(tag=_GOODBYE_TAG)
            self._departures[rank] = Departure(time.monotonic(), collectives)
        return self._departures

    def meet(self, ranks: tuple[int, ...]) -> _work.Steps:
        """A barrier for ranks that have no communicator yet. Each round doubles its reach."""
        tag, place = 2 + zlib.crc32(str(ranks).encode()) % 32_000, ranks.index(self.rank)
        for distance in (1 << n for n in range((len(ranks) - 1).bit_length())):
            requests = [
                self.comm.Irecv(bytearray(), ranks[place - distance], tag),
                self.comm.Isend(b"", ranks[(place + distance) % len(ranks)], tag),
            ]
            yield _work.Step(requests, lambda: min(self.departures().keys() & ranks, default=None))

    def check_process(self, caller: str) -> None:
        if os.getpid() != self.pid:
            raise RuntimeError(f"{caller}: a forked child, such as a data worker, cannot use MPI")

    def _leave(self) -> None:
        """Waits, asleep, for all to exit. If they take long, they may be waiting for this rank."""
        if os.getpid() != self.pid:
            return
        _launcher.notice_uncaught_exception()
        if not (_launcher.has_failed or MPI.Is_finalized()):
            try:
                _work.drain()
            except Exception as error:
                _launcher.fail(str(error))
        _work.lock.acquire()  # For good: the polling thread must not call MPI as it shuts down.
        if _launcher.has_failed or MPI.Is_finalized():
            return
        everyone, start = self.comm.Ibarrier(), time.monotonic()
        goodbyes: list[MPI.Request] = []
        while not everyone.Test():
            waited = time.monotonic() - start
            if waited > _GOODBYE_AFTER_SECONDS and not goodbyes:
                news = (self.rank, self.collectives)
                goodbyes = [self.comm.isend(news, rank, _GOODBYE_TAG) for rank in range(self.size)]
            _work.nap(waited)
        senders = self.comm.allreduce(int(bool(goodbyes)))
        while len(self.departures()) < senders:  # MPI wants every message received.
            os.sched_yield()
        MPI.Request.Waitall(goodbyes)
