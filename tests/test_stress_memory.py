"""An allocation that fails under a cap is an exception, and then all is as it was."""

import contextlib
import io
import itertools
import os
import resource
import threading
from pathlib import Path

import numpy as np
import pytest
from stress import isolated, small_archive, small_cnn

import opsmith
import opsmith.mxnet as mx
from opsmith import jit, nn, optim

pytestmark = pytest.mark.uninstrumented("caps the address space")
MIB = 2**20


def status(field):
    return int(Path("/proc/self/status").read_text().partition(f"{field}:")[2].split()[0])


def drop_cached_blocks():
    with pytest.raises(opsmith.OutOfMemoryError, match=f"allocate {2**60} bytes"):
        opsmith.empty(2**60, dtype=opsmith.uint8)


@contextlib.contextmanager
def capped(spare_bytes):
    """The address space may grow by only so much."""
    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (status("VmSize") * 1024 + spare_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


def under_rising_caps(work, after_failure=lambda: None):
    """The result of `work` under the first cap that it fits in, having failed under lower ones."""
    for failures in itertools.count():
        drop_cached_blocks()
        try:
            with capped(int(failures**1.5 * 2**16)):
                result = work()
        except MemoryError:
            after_failure()
        else:
            assert failures > 1
            return result


def gradients(model, x):
    result = model(x)
    loss = (result[0] if isinstance(result, tuple) else result).square().sum()
    return opsmith.autograd.grad(loss, list(model.parameters()))


@isolated
def test_work_that_fails_at_any_point_can_be_done_again(tmp_path):
    opsmith.set_num_threads(3)
    x, images, steps = (
        opsmith.randn(4, 2**17),
        opsmith.randn(8, 3, 48, 48),
        opsmith.randn(64, 16, 64),
    )
    cnn, lstm = small_cnn(), nn.LSTM(64, 64)
    encoder = nn.TransformerEncoderLayer(64, 4, 128, dropout=0)
    served = jit.load(io.BytesIO(small_archive()))
    opsmith.save({"x": x, "y": -x}, tmp_path / "x.pt")
    opsmith.save({"x": x, "y": -x}, tmp_path / "x.safetensors")
    mx.nd.save(tmp_path / "x.params", [mx.nd.NDArray(x)] * 2)
    jit.trace(nn.Linear(2**17, 4), x).save(tmp_path / "module.pt")
    descriptors = len(os.listdir("/proc/self/fd"))
    for work in [
        lambda: x.sort(1),  # Each of the pool's threads allocates.
        lambda: [x[x > 0], x.t() @ x[:, :8], x.unique()],
        lambda: gradients(cnn, images),
        lambda: gradients(lstm, steps),
        lambda: gradients(encoder, steps),
        lambda: [served(images).round(decimals=2) for _ in range(3)][:1],
        lambda: opsmith.load(tmp_path / "x.pt").values(),
        lambda: opsmith.load(tmp_path / "x.pt", mmap=True).values(),
        lambda: opsmith.load(tmp_path / "x.safetensors").values(),
        lambda: [array.tensor for array in mx.nd.load(tmp_path / "x.params")],
        lambda: list(jit.load(tmp_path / "module.pt").parameters()),
        lambda: opsmith.save(x.t().clone(), tmp_path / "x.pt") or [opsmith.load(tmp_path / "x.pt")],
    ]:
        for got, want in zip(under_rising_caps(work), work(), strict=True):
            assert opsmith.equal(got, want) and opsmith.is_grad_enabled()
    assert len(os.listdir("/proc/self/fd")) == descriptors and len(os.listdir(tmp_path)) == 4


@isolated
def test_a_step_that_fails_leaves_each_parameter_updated_or_untouched():
    def trained(kind, options):
        weights = [opsmith.ones(2**17), opsmith.ones(512, 512)[:, ::2], opsmith.ones(2**17).half()]
        for weight in weights:
            weight.grad = opsmith.ones_like(weight)
        return kind(weights, lr=0.1, **options)

    def states(optimizer):
        for weight in optimizer.param_groups[0]["params"]:
            state = {"weight": weight, **optimizer.state.get(weight, {})}
            yield {name: value.unique().tolist() for name, value in state.items()}

    def check_and_start_again():
        nonlocal optimizer
        for now, *allowed in zip(states(optimizer), before, after, strict=True):
            assert now in allowed
        optimizer = trained(kind, options)

    for kind, options in [(optim.SGD, {"momentum": 0.9}), (optim.Adam, {"amsgrad": True})]:
        optimizer = trained(kind, options)
        before = list(states(optimizer))
        optimizer.step()
        after, optimizer = list(states(optimizer)), trained(kind, options)
        under_rising_caps(lambda: optimizer.step(), check_and_start_again)  # noqa: B023
        assert list(states(optimizer)) == after


@isolated
def test_cached_blocks_make_way(tmp_path):
    def fill_the_cache():
        [opsmith.empty(size * MIB, dtype=opsmith.uint8) for size in (32, 32, 64)]

    opsmith.save(opsmith.empty(16 * MIB, dtype=opsmith.uint8), tmp_path / "x.pt")
    for work in [
        lambda: opsmith.empty(96 * MIB, dtype=opsmith.uint8),
        lambda: [opsmith.empty(2**13) for _ in range(2000)],
        lambda: opsmith.load(tmp_path / "x.pt", mmap=True),
    ]:
        fill_the_cache()
        with capped(MIB):
            work()
    drop_cached_blocks()
    with capped(300 * MIB):  # NumPy cannot ask for them, so few are kept.
        fill_the_cache()
        np.empty(200 * MIB, np.uint8)


@isolated
def test_ops_run_when_no_thread_can_start_and_use_threads_once_they_can():
    x = opsmith.from_numpy(np.ones(2**17, np.float32))
    opsmith.set_num_threads(4)
    threads = status("Threads")
    with capped(MIB):
        assert (x + x).sum().item() == 2**18 and status("Threads") == threads
    assert (x + x).sum().item() == 2**18 and status("Threads") == threads + 3


@pytest.mark.parametrize("in_thread", [False, True])
@isolated
def test_the_first_error_of_a_thread_may_be_that_the_last_byte_is_gone(in_thread):
    def exhaust():
        y, ballast = x * 2, [None] * 100_000
        with capped(0), contextlib.suppress(MemoryError):
            for size in (2**16, 2**12, 2**9):
                with contextlib.suppress(MemoryError):
                    while True:
                        ballast = [ballast, bytes(size)]
            while True:
                y = y * 2
        finished.append(y.grad_fn.name())

    x, finished = opsmith.ones(3, requires_grad=True), []
    if in_thread:
        (thread := threading.Thread(target=exhaust)).start()
        thread.join()
    else:
        exhaust()
    (x * 3).sum().backward()
    assert finished == ["MulBackward0"] and x.grad.tolist() == [3, 3, 3]
