"""A library in a process of its own, which runs only while it is answering a request."""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any, NamedTuple

from .case import ROOT

NAMES = {"opsmith": "opsmith", "torch": "PyTorch", "numpy": "NumPy", "onnxruntime": "ONNX Runtime"}
THREAD_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")
AVX2_VARIABLES = {
    "OPSMITH_CPU_ISA": "avx2",
    "ATEN_CPU_CAPABILITY": "avx2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
}


class Cost(NamedTuple):
    seconds: float  # Of the fastest call.
    added_bytes: int  # The most resident memory that the calls added.
    data_bytes: int  # Of the inputs and results.
    results: list[Any]


class BenchmarkError(Exception):
    """A library failed, or its result differs from a peer's."""


class Worker:
    """Calls the methods of a `runner.Runner`."""

    def __init__(self, library: str, threads: int) -> None:
        self.library = library
        self._command = [sys.executable, "-m", "benchmarks.runner", library, str(threads)]
        self._environment = os.environ | dict.fromkeys(THREAD_VARIABLES, str(threads))
        self._environment.pop("OMP_WAIT_POLICY", None)  # PyTorch is fastest with the default.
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
