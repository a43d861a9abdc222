"""Checks that the libraries agree on a case, then times them in alternating rounds."""

import math
import time
from typing import Any

import numpy as np

from .case import Case
from .worker import NAMES, BenchmarkError, Worker

# Short and many, so that on a shared machine each library gets some undisturbed samples.
SAMPLE_SECONDS = 0.004
# A slow case stops once it has had this many rounds, and this much time per round asked for.
LEAST_ROUNDS, SECONDS_PER_ROUND = 3, 0.03


def measure(case: Case, workers: list[Worker], rounds: int) -> dict[str, float]:
    """Each library's seconds per call in its best round: interference only ever adds time."""
    by_library = {worker.library: worker for worker in workers if case.runs_on(worker.library)}
    workers = list(by_library.values())
    if "onnxruntime" in by_library:
        by_library["torch"].request("export_onnx", case.archive)
    ours = workers[0].request("prepare", case)
    for peer in workers[1:]:
        check_agreement(case, ours, peer.request("prepare", case), peer.library)
    calls = {worker: _calibrate(worker) for worker in workers}
    best = dict.fromkeys(by_library, math.inf)
    deadline = time.monotonic() + rounds * SECONDS_PER_ROUND
    for number in range(rounds):
        # A rate that is held against the machine's peak needs as good a chance of a quiet moment.
        if number >= LEAST_ROUNDS and not case.flops and time.monotonic() > deadline:
            break
        first = number % len(workers)  # The libraries take turns to go first.
        for worker in workers[first:] + workers[:first]:
            best[worker.library] = min(best[worker.library], worker.request("time", calls[worker]))
    return best


def _calibrate(worker: Worker) -> int:
    calls = 1
    while (seconds := float(worker.request("time", calls))) * calls < SAMPLE_SECONDS / 10:
        calls *= 8
    return math.ceil(SAMPLE_SECONDS / seconds)


def check_agreement(case: Case, ours: list[Any], theirs: list[Any], peer: str) -> None:
    if len(ours) != len(theirs):
        raise BenchmarkError(f"opsmith gives {len(ours)} results, {NAMES[peer]} {len(theirs)}")
    for (shape, sample), (their_shape, their_sample) in zip(ours, theirs, strict=True):
        if (shape, sample.dtype) != (their_shape, their_sample.dtype):
            raise BenchmarkError(
                f"opsmith gives {sample.dtype} {shape}, "
                f"{NAMES[peer]} {their_sample.dtype} {their_shape}"
            )
        if not case.random:
            _check_values(sample, their_sample, NAMES[peer])


def _check_values(ours: Any, theirs: Any, peer: str) -> None:
    if ours.dtype.kind != "f":
        if differing := np.count_nonzero(ours != theirs):
            raise BenchmarkError(f"opsmith and {peer} differ in {differing} elements")
        return
    # Sums cancel, so an element's error scales with the whole result, not with that element.
    allowed = 200 * np.finfo(ours.dtype).eps * np.abs(theirs).max(initial=0)
    error = np.abs(ours - theirs).max(initial=0)
    if not error <= allowed < math.inf:
        raise BenchmarkError(f"opsmith and {peer} differ by {error:.3g}, above {allowed:.3g}")
