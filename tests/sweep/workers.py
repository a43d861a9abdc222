"""Runs cases in forked workers, under limits, so that the sweep outlives any of them."""

import collections
import ctypes
import mmap
import os
import re
import resource
import signal
import sys
import tempfile
import traceback
from pathlib import Path

from .cases import make_case, run_case
from .operands import Unbuildable

# A sanitizer's `new` ends the process where the real one throws, which gives a clear error.
REFUSED_NEW = re.compile(r"(out of memory|requested allocation size).*operator new", re.DOTALL)
REFUSED_MALLOC = re.compile(rb"==\d+==WARNING: \w+ failed to allocate \w+ bytes\n")
CASES_PER_WORKER = 5000  # So that caches and a sanitizer's quarantine do not use up the memory.


class Progress(ctypes.Structure):
    _fields_ = [(name, ctypes.c_int64) for name in ("position", "calls", "results")]


def limit_memory(megabytes):
    """Counts from what is mapped now, since AddressSanitizer has reserved terabytes by then."""
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * mmap.PAGESIZE
    hard = resource.getrlimit(resource.RLIMIT_AS)[1]
    resource.setrlimit(resource.RLIMIT_AS, (mapped + megabytes * 2**20, hard))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class Sweep:
    """Its cases are numbered by position: all the rounds of the first op, then of the next."""

    def __init__(self, ops, seed, rounds, seconds, megabytes):
        self.ops, self.seed, self.rounds = ops, seed, rounds
        self.seconds, self.megabytes = seconds, megabytes
        self.shared = Progress.from_buffer(mmap.mmap(-1, ctypes.sizeof(Progress)))

    def faults(self, most_per_op):
        """Yields the op, the round and the account of each case that goes wrong."""
        start, end, counts = 0, len(self.ops) * self.rounds, collections.Counter()
        while start < end:
            status, text = self.in_worker(self.work, range(start, end)[:CASES_PER_WORKER])
            start = self.shared.position + 1
            if status == 0 or REFUSED_NEW.search(text):
                continue
            if -status in (signal.SIGPROF, signal.SIGALRM):
                text = f"hang: still running after {self.seconds} s\n{text}"
            elif status < 0:
                text = f"crash: {signal.Signals(-status).name}\n{text}"
            place, index = divmod(self.shared.position, self.rounds)
            # In a worker too: making a case runs its op on a sample, which might crash.
            call = self.in_worker(lambda: print(self.case(), file=sys.stderr))[1]
            yield self.ops[place], index, f"{text.strip() or f'exit status {status}'}\n{call}"
            counts[place] += 1
            if counts[place] == most_per_op:
                start = (place + 1) * self.rounds

    def in_worker(self, job, *arguments):
        """The exit status, which is 0 unless the job returns a fault or dies, and its stderr."""
        with tempfile.TemporaryFile() as log:
            sys.stdout.flush()
            if not (worker := os.fork()):
                fault = True
                try:
                    os.dup2(log.fileno(), 2)
                    limit_memory(self.megabytes)
                    fault = job(*arguments)
                except BaseException:
                    traceback.print_exc()
                finally:
                    os._exit(bool(fault))
            status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
            log.seek(0)
            return status, log.read().decode(errors="replace").strip()

    def case(self):
        """The case at the current position. Its clocks start here."""
        signal.setitimer(signal.ITIMER_PROF, self.seconds)
        signal.setitimer(signal.ITIMER_REAL, 60 + self.seconds * 10)  # For a deadlock.
        place, index = divmod(self.shared.position, self.rounds)
        return make_case(self.ops[place], self.seed, index)

    def work(self, positions):
        """Stops at the first fault. Anything on stderr is one: a sanitizer reports there."""
        for position in positions:
            self.shared.position = position
            try:
                succeeded, fault = run_case(self.case())
            except Unbuildable:
                continue
            self.shared.calls += 1
            self.shared.results += succeeded
            if fault:
                print(fault, file=sys.stderr)
            if size := os.fstat(2).st_size:
                if REFUSED_MALLOC.sub(b"", os.pread(2, size, 0)):
                    return True
                os.ftruncate(2, os.lseek(2, 0, os.SEEK_SET))
        return False
