"""How training scales over MPI ranks, what an all-reduce costs, and how soon a kill ends a job."""

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

import opsmith
import opsmith.distributed as dist
import opsmith.nn.functional as F
from opsmith import nn

from .report import markdown, seconds

SPEEDUP_TARGET, KILL_LIMIT_SECONDS = 1.7, 10
BATCH, ROUNDS = 256, 3
MESSAGE_BYTES = (4, 1 << 16, 1 << 20, 1 << 24, 1 << 26)


def convolutional() -> tuple[nn.Module, tuple[int, ...]]:
    layers: list[nn.Module] = []
    for before, after, stride in ((3, 64, 1), (64, 64, 2), (64, 128, 1), (128, 128, 2)):
        layers += [nn.Conv2d(before, after, 3, stride, 1), nn.BatchNorm2d(after), nn.ReLU()]
    head = nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(128, 10)
    return nn.Sequential(*layers, *head), (3, 32, 32)


def transformer() -> tuple[nn.Module, tuple[int, ...]]:
    blocks = [nn.TransformerEncoderLayer(256, 4, 1024, batch_first=True) for _ in range(4)]
    return nn.Sequential(*blocks, nn.Flatten(), nn.Linear(16 * 256, 10)), (16, 256)


MODELS = {"Convolutional": convolutional, "Transformer": transformer}


def typical_seconds(call: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(2 + repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return median(times[2:])


def step_seconds(name: str) -> float:
    """The ranks divide one batch. One rank runs the bare model."""
    ranks, (model, shape) = dist.get_world_size(), MODELS[name]()
    if ranks > 1:
        model = nn.parallel.DistributedDataParallel(model)
    optimizer = opsmith.optim.SGD(model.parameters(), lr=1e-3, momentum=0.9)
    x, labels = opsmith.randn(BATCH // ranks, *shape), opsmith.randint(10, (BATCH // ranks,))

    def step() -> None:
        optimizer.zero_grad()
        F.cross_entropy(model(x), labels).backward()
        optimizer.step()

    return typical_seconds(step, 3)


def all_reduce_seconds(nbytes: int) -> float:
    x = opsmith.zeros(nbytes // 4)
    return typical_seconds(lambda: dist.all_reduce(x), min(500, (1 << 29) // nbytes))


def run_rank(task: str) -> None:
    dist.init_process_group()
    if task == "kill":
        dist.barrier()
        if dist.get_rank() == dist.get_world_size() - 1:
            print(time.time(), flush=True)
            os.kill(os.getpid(), signal.SIGKILL)
        dist.barrier()
    figures = (
        map(step_seconds, MODELS) if task == "train" else map(all_reduce_seconds, MESSAGE_BYTES)
    )
    text = json.dumps(list(figures))
    if dist.get_rank() == 0:
        print(text)


def launch(mpiexec: str, ranks: int, task: str) -> str:
    """The first line that the job prints."""
    command = [mpiexec, "-n", str(ranks), sys.executable, "-m", __spec__.name, "--task", task]
    environment = os.environ | {"OPSMITH_NUM_THREADS": "1"}
    job = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
    if not job.stdout or bool(job.returncode) != (task == "kill"):
        sys.exit(f"the {task} job ended with status {job.returncode}:\n{job.stderr}")
    return job.stdout.splitlines()[0]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench scaling", description=__doc__)
    parser.add_argument("--ranks", type=int, choices=(2, 4, 8, 16, 32), default=2)
    parser.add_argument("--task", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.task:
        return run_rank(options.task)
    mpiexec = shutil.which("mpiexec", path=f"{sys.prefix}/bin:{os.environ['PATH']}")
    if not (mpiexec and dist.is_available()):
        parser.error("it needs mpi4py and mpiexec: .venv/bin/pip install mpi4py mpich")
    ranks = options.ranks

    rounds = [[json.loads(launch(mpiexec, n, "train")) for n in (1, ranks)] for _ in range(ROUNDS)]
    rows = []
    for place, (name, make) in enumerate(MODELS.items()):
        alone, shared = (min(run[side][place] for run in rounds) for side in (0, 1))
        size = sum(x.nbytes for x in make()[0].parameters()) / 1e6
        rows.append(
            [name, f"{size:.1f} MB", *map(seconds, (alone, shared)), f"{alone / shared:.2f}x"]
        )
    titles = [f"A step on {BATCH} samples", "Gradients", "1 rank", f"{ranks} ranks", "Speed-up"]
    print(markdown(titles, rows))
    print(f"\nEach rank has one thread. The target for 2 ranks is {SPEEDUP_TARGET}x.\n", flush=True)

    times = json.loads(launch(mpiexec, ranks, "all_reduce"))
    rates = [2 * (ranks - 1) / ranks * n / t for n, t in zip(MESSAGE_BYTES, times, strict=True)]
    rows = [
        [f"{n:,} bytes", seconds(t), f"{rate / 1e9:.2f} GB/s"]
        for n, t, rate in zip(MESSAGE_BYTES, times, rates, strict=True)
    ]
    print(markdown([f"`all_reduce`, {ranks} ranks", "Time", "Bandwidth"], rows))
    print(f"\nLatency L = {seconds(times[0])}, bandwidth B = {rates[-1] / 1e9:.2f} GB/s.")

    killed_at = float(launch(mpiexec, ranks, "kill"))
    delay = seconds(time.time() - killed_at)
    print(f"The job ended {delay} after a rank was killed. The limit is {KILL_LIMIT_SECONDS} s.")
    return None


if __name__ == "__main__":
    main()
