"""DataLoader's worker processes: what they deliver, and how they fail and end."""

import copy
import multiprocessing
import os
import random
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

import opsmith
from opsmith.utils.data import DataLoader, Dataset, TensorDataset, get_worker_info
from opsmith.utils.data._utils import pool


class Calls(Dataset):
    def __init__(self, function, size=8):
        self.function, self.size = function, size

    def __getitem__(self, index):
        return self.function(index)

    def __len__(self):
        return self.size


class TwoArguments(Exception):
    def __init__(self, code, reason):
        super().__init__(f"{code}: {reason}")


def loader(function, size=8, **options):
    options = {"batch_size": None, "num_workers": 2, "multiprocessing_context": "fork", **options}
    return DataLoader(Calls(function, size), **options)


@pytest.fixture(autouse=True)
def _leaves_no_process(monkeypatch):
    monkeypatch.setattr(pool, "_GRACE_SECONDS", 0.5)
    yield
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("method, workers", [("fork", 3), ("spawn", 1), ("forkserver", 1)])
@pytest.mark.threads
def test_workers_give_the_batches_of_one_process(method, workers):
    dataset = TensorDataset(opsmith.randn(50, 2000), opsmith.arange(50))

    def epochs(**options):
        opsmith.manual_seed(1)
        batches = DataLoader(dataset, 8, shuffle=True, **options)
        return [tensor for _ in range(2) for batch in batches for tensor in batch]

    ours = epochs(num_workers=workers, multiprocessing_context=method, persistent_workers=True)
    assert all(a.equal(b) for a, b in zip(ours, epochs(), strict=True))


@pytest.mark.filterwarnings("ignore:This DataLoader will create")
@pytest.mark.parametrize("drop_last", [False, True])
def test_uneven_streams_interleave_as_in_pytorch(torch, drop_last):
    def run(tools):
        class Shards(tools.IterableDataset):
            def __iter__(self):
                number = tools.get_worker_info().id
                return iter(range(100 * number, 100 * number + (9, 0, 4)[number]))

        options = {"multiprocessing_context": "fork", "persistent_workers": True}
        batches = tools.DataLoader(Shards(), 2, num_workers=3, drop_last=drop_last, **options)
        return [batch.tolist() for _ in range(2) for batch in batches]

    assert run(opsmith.utils.data) == run(torch.utils.data)


@pytest.mark.parametrize("size", [2, 100])
def test_every_kind_of_tensor_crosses_intact_and_writable(size):
    grid = opsmith.randn(2, 3, size, size)
    frozen = np.arange(size * size, dtype=np.float64)
    frozen.flags.writeable = False
    tensors = [
        *(grid.to(dtype) for dtype in (opsmith.bfloat16, opsmith.bool, opsmith.int16)),
        grid.contiguous(memory_format=opsmith.channels_last),
        grid[:, 1, ::2],
        grid[:1, :1, :1, 1],
        grid[:0],
        grid.sum(),
        grid[0, 0, 0].expand(4, size),
        opsmith.from_numpy(frozen),
        opsmith.from_numpy(frozen[::-1]),
        opsmith.nn.Parameter(grid),
    ]
    ((*copies, array),) = loader(lambda _: [*tensors, frozen.copy()], 1, collate_fn=list)
    assert np.array_equal(array, frozen) and copies[3].stride() == tensors[3].stride()
    for ours, sent in zip(copies, tensors, strict=True):
        assert (type(ours), ours.dtype) == (type(sent), sent.dtype) and ours.equal(sent)
        ours.detach().add_(ours.detach())


def test_kept_batches_hold_no_files_and_are_not_overwritten():
    before = len(os.listdir("/proc/self/fd"))
    batches = list(loader(lambda i: opsmith.full((5000 + i,), i), 100))
    assert [batch.unique().tolist() for batch in batches] == [[i] for i in range(100)]
    assert len(os.listdir("/proc/self/fd")) <= before


@pytest.mark.threads
def test_large_tasks_and_replies_do_not_deadlock():
    keys = [list(range(100_000))] * 4
    assert list(loader(lambda key: key[::-1], sampler=keys, collate_fn=list)) == [
        key[::-1] for key in keys
    ]


def test_order_is_kept_unless_waived():
    released = multiprocessing.get_context("fork").Event()
    batches = iter(loader(lambda i: i if i or released.wait(30) else None, 4, in_order=False))
    assert [next(batches), next(batches)] == [1, 3]
    released.set()
    assert list(batches) == [0, 2]
    assert list(loader(lambda i: time.sleep(0.05 * (i == 0)) or i)) == list(range(8))


def test_each_worker_and_epoch_has_its_own_repeatable_seeds():
    def draw(_):
        return opsmith.rand((), dtype=opsmith.float64).item(), random.random(), np.random.rand()

    def run():
        batches = loader(draw, 2, generator=opsmith.Generator().manual_seed(5))
        return [number for _ in range(2) for numbers in batches for number in numbers]

    numbers = run()
    assert len(set(numbers)) == 12 and run() == numbers


def test_worker_init_fn_sees_the_workers_own_dataset():
    def init(number):
        info = get_worker_info()
        info.dataset.function = lambda _: [
            number,
            info.num_workers,
            opsmith.initial_seed() - info.seed,
        ]

    assert list(loader(None, 2, worker_init_fn=init)) == [[0, 2, 0], [1, 2, 0]]
    assert get_worker_info() is None
    with pytest.raises(ZeroDivisionError, match="worker process 0"):
        list(loader(int, worker_init_fn=lambda _: 1 / 0))
    with pytest.raises(RuntimeError, match="Caught StopIteration"):
        list(loader(int, worker_init_fn=lambda _: next(iter(()))))


@pytest.mark.parametrize(
    "make",
    [
        lambda: KeyError("gone"),
        lambda: FileNotFoundError(2, "gone", "a.png"),
        lambda: TwoArguments(1, "gone"),
        lambda: ValueError("gone", threading.Lock()),
        lambda: UnicodeDecodeError("utf-8", b"x", 0, 1, "gone"),
    ],
)
def test_an_exception_arrives_in_its_turn_with_its_type_and_traceback(make):
    def read_sample(index):
        if index == 1:
            raise make()
        return index

    batches = iter(loader(read_sample, 4))
    assert next(batches) == 0
    with pytest.raises(type(make())) as caught:
        next(batches)
    text = str(caught.value.__cause__ or caught.value)
    assert (
        "worker process 1.\nOriginal Traceback" in text and "read_sample" in text and "gone" in text
    )
    assert list(batches) == [2, 3]


def test_a_batch_that_cannot_be_pickled_is_an_error():
    with pytest.raises(TypeError, match="pickle"):
        list(loader(lambda _: threading.Lock()))


@pytest.mark.parametrize(
    "die, words",
    [
        (lambda: os._exit(3), "exit code 3"),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), "signal 9"),
    ],
)
@pytest.mark.parametrize("victim", [0, 1])
def test_a_dead_worker_is_reported_even_while_another_is_stuck(die, words, victim):
    batches = iter(loader(lambda i: die() if i == victim else time.sleep(600)))
    with pytest.raises(RuntimeError, match=f"worker {victim} .* exited unexpectedly: {words}"):
        next(batches)
    with pytest.raises(RuntimeError, match="workers are gone"):
        next(batches)


def test_a_timeout_is_an_error():
    with pytest.raises(RuntimeError, match=r"timed out after 0\.05 seconds"):
        list(loader(lambda _: time.sleep(600), timeout=0.05))


def test_breaking_out_of_a_loop_ends_the_workers():
    for _ in loader(int, 1000):
        assert len(multiprocessing.active_children()) == 2
        break
    assert multiprocessing.active_children() == []


def test_persistent_workers_serve_broken_off_and_nested_epochs():
    batches = loader(lambda i: (i, os.getpid()), 6, persistent_workers=True)
    first = list(batches)
    next(iter(batches))
    assert list(batches) == first
    pairs = [(a[0], b[0]) for a, b in zip(batches, batches, strict=True)]
    assert pairs == [(i, i) for i in range(6)]
    assert list(batches) == first and len(list(copy.deepcopy(batches))) == 6
    os.kill(first[0][1], signal.SIGKILL)
    with pytest.raises(RuntimeError, match="exited unexpectedly"):
        list(batches)
    assert [index for index, _ in batches] == list(range(6))


def run_script(path, text):
    """Returns once the script and all its workers have closed their output."""
    path.write_text(f"import os, time, opsmith\nfrom opsmith.utils.data import *\n{text}")
    return subprocess.run([sys.executable, path], capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("ending, code", [("os.kill(os.getpid(), 9)", -9), ("", 0)])
def test_busy_workers_end_with_their_parent(tmp_path, ending, code):
    script = (
        "batches = iter(DataLoader([0, 0, 90, 90], None, num_workers=2, collate_fn=time.sleep))\n"
        f"next(batches), next(batches)\n{ending}"
    )
    result = run_script(tmp_path / "train.py", script)
    assert (result.returncode, result.stderr) == (code, "")


def test_spawning_from_a_script_without_a_main_guard_fails_instead_of_hanging(tmp_path):
    script = "list(DataLoader(opsmith.ones(10**6), num_workers=1, multiprocessing_context='spawn'))"
    result = run_script(tmp_path / "train.py", script)
    assert "__main__" in result.stderr and "exited unexpectedly: exit code 1" in result.stderr
