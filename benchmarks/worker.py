"""A library in a process of its own, which runs only while it is answering a request."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

from .training import ROOT

NAMES = {"opsmith": "opsmith", "torch": "PyTorch", "numpy": "NumPy"}
THREAD_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")


class BenchmarkError(Exception):
    """A library failed, or its result differs from a peer's."""


class Worker:
    """Calls the methods of a `runner.Runner`."""

    def __init__(self, library: str, threads: int) -> None:
        self.library = library
        self._command = [sys.executable, "-m", "benchmarks.runner", library, str(threads)]
        self._environment = os.environ | dict.fromkeys(THREAD_VARIABLES, str(threads))
        self._process: subprocess.Popen[bytes] | None = None

    def request(self, method: str, *arguments: object) -> Any:
        pipe = subprocess.PIPE
        process = self._process = self._process or subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, cwd=ROOT, env=self._environment
        )
        assert process.stdin and process.stdout
        process.send_signal(signal.SIGCONT)
        try:
            pickle.dump((method, arguments), process.stdin)
            process.stdin.flush()
            succeeded, answer = pickle.load(process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            self.close()  # The next request starts a new process.
            status = process.returncode
            raise BenchmarkError(f"{NAMES[self.library]} died with status {status}") from None
        # Thread pools spin after their work, which would take a core from the next library.
        process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        if not succeeded:
            raise BenchmarkError(f"{NAMES[self.library]} raised {answer}")
        return answer

    def close(self) -> None:
        if self._process is not None:
            with suppress(BrokenPipeError), self._process:
                self._process.kill()
            self._process = None
