"""Checks that the libraries agree on a case, then times them in alternating rounds."""

import math
from typing import Any

import numpy as np

from .cases import Case
from .worker import NAMES, BenchmarkError, Worker

# Short and many, so that on a shared machine each library gets some undisturbed samples.
SAMPLE_SECONDS = 0.005


def measure(case: Case, workers: list[Worker], rounds: int) -> dict[str, float]:
    """Each library's seconds per call in its best round: interference only ever adds time."""
    workers = [worker for worker in workers if case.expression_for(worker.library)]
    ours = workers[0].request("prepare", case)
    for peer in workers[1:]:
        _check_agreement(ours, peer.request("prepare", case), NAMES[peer.library], case.random)
    calls = {worker: _calibrate(worker) for worker in workers}
    best = {worker.library: math.inf for worker in workers}
    for number in range(rounds):
        first = number % len(workers)  # The libraries take turns to go first.
        for worker in workers[first:] + workers[:first]:
            best[worker.library] = min(best[worker.library], worker.request("time", calls[worker]))
    return best


def _calibrate(worker: Worker) -> int:
    calls = 1
    while (seconds := float(worker.request("time", calls))) * calls < SAMPLE_SECONDS / 10:
        calls *= 8
    return math.ceil(SAMPLE_SECONDS / seconds)


def _check_agreement(ours: Any, theirs: Any, peer: str, random: bool) -> None:
    if (ours.shape, ours.dtype) != (theirs.shape, theirs.dtype):
        raise BenchmarkError(
            f"opsmith gives {ours.dtype} {ours.shape}, {peer} {theirs.dtype} {theirs.shape}"
        )
    if random:
        return
    if ours.dtype.kind != "f":
        if differing := np.count_nonzero(ours != theirs):
            raise BenchmarkError(f"opsmith and {peer} differ in {differing} elements")
        return
    # Sums cancel, so an element's error scales with the whole result, not with that element.
    allowed = 200 * np.finfo(ours.dtype).eps * np.abs(theirs).max(initial=0)
    error = np.abs(ours - theirs).max(initial=0)
    if not error <= allowed:
        raise BenchmarkError(f"opsmith and {peer} differ by {error:.3g}, above {allowed:.3g}")
