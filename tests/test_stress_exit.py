"""The interpreter exits with 0 and in silence, whatever is still alive or running."""

import builtins
import contextlib
import io
import os
import time

import numpy as np
import pytest
from stress import ENDLESS, isolated, repeat_in_daemon, scripted, small_archive, small_cnn

import opsmith
from opsmith import jit
from opsmith.profiler import profile


class Slow:
    """Holds the exit up once it has begun, so that every daemon thread meets it."""

    def __del__(self, sleep=time.sleep):
        sleep(0.2)


class Twice(opsmith.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x * 2

    @staticmethod
    def backward(ctx, grad):
        time.sleep(0.001)
        return grad * 2


class Lender(bytearray):
    def __del__(self, sleep=time.sleep):
        sleep(0.01)  # Lets go of the GIL within the library's destructors.


@isolated
def test_with_live_tensors_graphs_hooks_and_loans():
    x = opsmith.from_numpy(np.ones(100_000)).requires_grad_()
    x.register_hook(lambda grad: grad + x)
    x.itself, chain = x, x[0]
    for _ in range(100_000):
        chain = chain + 1
    model = small_cnn()
    model.register_full_backward_hook(lambda *_: model)
    lent = opsmith.from_dlpack(np.from_dlpack(opsmith.ones(9)))
    module = jit.load(io.BytesIO(small_archive()))
    results = [module(opsmith.ones(1, 3, 8, 8)) for _ in range(3)]
    loans = (
        lent.numpy(),
        lent.__dlpack__(),
        memoryview(lent),
        opsmith.frombuffer(Lender(8), dtype=opsmith.uint8),
    )
    unfinished = profile().__enter__(), opsmith.no_grad().__enter__()
    builtins.alive = Twice.apply(x), chain, model, module, results, loans, unfinished


@pytest.fixture
def no_leak_check(monkeypatch):
    """Python ends a daemon thread in mid-call, with whatever its C frames hold."""
    monkeypatch.setenv("LSAN_OPTIONS", f"{os.environ.get('LSAN_OPTIONS', '')} detect_leaks=0")


@pytest.mark.usefixtures("no_leak_check")
@pytest.mark.parametrize("kind", ["computing", "calling back", "failing", "freeing"])
@isolated
def test_with_daemon_threads(kind, tmp_path):
    x = opsmith.from_numpy(np.ones((300, 300), np.float32)).requires_grad_()
    hooked, endless = x * 1, scripted(ENDLESS)
    hooked.register_hook(lambda grad: time.sleep(0.001))
    served = jit.load(io.BytesIO(small_archive()))
    indices = opsmith.arange(2**20)

    def failing(work):
        with contextlib.suppress(RuntimeError, IndexError):
            work()

    for work in {
        "computing": [
            lambda: x @ x,
            lambda: x.exp().sum().backward(),
            lambda: x.exp().sum().backward(),
            lambda: endless(opsmith.zeros(()), True),
            lambda: served(opsmith.ones(2, 3, 32, 32)),
            lambda: opsmith.save(x, tmp_path / "x.pt"),
        ],
        "calling back": [
            lambda: Twice.apply(x).sum().backward(),
            lambda: hooked.sum().backward(retain_graph=True),
            lambda: jit.save(served, io.BytesIO()),
        ],
        "failing": [
            lambda: failing(lambda: indices[1:].index_select(0, indices)),
            lambda: failing(lambda: served(x)),
        ],
        "freeing": [lambda: opsmith.frombuffer(Lender(8), dtype=opsmith.uint8)],
    }[kind]:
        repeat_in_daemon(work)
    builtins.slow = Slow()
    time.sleep(0.1)
