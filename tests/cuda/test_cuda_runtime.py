"""Devices, memory, errors and DLPack."""

import gc
import io
import os
import pickle
import random
import subprocess
import sys
import threading
import zipfile

import pytest
from against_cpu import EMULATED, assert_close, noise

import opsmith
from opsmith import cuda
from opsmith.utils.data import DataLoader


def run_python(code, **environment):
    clean = {k: v for k, v in os.environ.items() if k != "OPSMITH_CUDA_NO_CACHE"}
    done = subprocess.run(
        [sys.executable, "-c", code],
        env=clean | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done


def test_properties():
    free, total = cuda.mem_get_info()
    assert 0 < free <= total == cuda.get_device_properties("cuda:0").total_memory
    assert cuda.get_device_capability(0) >= (7, 5) and cuda.is_initialized()
    assert cuda.current_device() == 0
    cuda.synchronize()


def test_reading_a_tensor():
    x = opsmith.tensor([[1.5, 2], [3, 4]], device="cuda")
    assert x.device == opsmith.device("cuda:0") and x.is_cuda and x.get_device() == 0
    assert x.T.tolist() == [[1.5, 3], [2, 4]] and x[1, 0].item() == 3 and bool(x[0, 0])
    assert repr(x[0]) == "tensor([1.5000, 2.0000], device='cuda:0')"
    assert pickle.loads(pickle.dumps(x)).is_cuda and x.cuda() is x
    assert x.numpy(force=True).tolist() == x.tolist()
    with pytest.raises(TypeError, match="cuda:0"):
        x.numpy()


def test_gradients_cross_devices():
    x, scale = noise(3, 4).requires_grad_(), opsmith.tensor(2.0, requires_grad=True)
    (x.cuda().square() * scale).cpu().sum().backward()
    assert x.grad.is_cpu and scale.grad.is_cpu
    assert_close([x.grad, scale.grad], [4 * x, x.square().sum()])


def test_mixed_devices_are_an_error():
    x, y = opsmith.ones(2, 2), opsmith.ones(2, 2, device="cuda")
    for attempt in (
        lambda: x + y,
        lambda: y @ x,
        lambda: x.add_(y),
        lambda: opsmith.cat([x, y]),
        lambda: opsmith.exp(y, out=x),
        lambda: x.sum().add_(y.sum()),
    ):
        with pytest.raises(RuntimeError, match=r"cpu.*cuda:0|cuda:0.*cpu"):
            attempt()
    assert (y + y).sum().item() == 8


def test_a_bad_index_is_an_error():
    missing = cuda.device_count()
    for attempt in (
        cuda.set_device,
        cuda.synchronize,
        cuda.get_device_name,
        cuda.memory_allocated,
        opsmith.ones(1).cuda,
        lambda index: opsmith.empty(0, device=index),
    ):
        with pytest.raises(RuntimeError, match=f"no cuda:{missing}"):
            attempt(missing)
    with pytest.raises(ValueError, match="expected a CUDA device, got cpu"):
        cuda.set_device("cpu")
    assert cuda.current_device() == 0


def test_two_gpus(two_gpus):
    x = noise(5, 7)
    with cuda.device(1):
        second = x.cuda()
        assert second.device.index == 1 and (x.cuda(0) * 2).device.index == 0
    assert cuda.current_device() == 0 and second.cuda() is second
    assert_close((second * 2).sum(0).to("cuda:0"), (x * 2).sum(0))
    assert_close(second.T[1:].to("cuda:0", opsmith.float64), x.T[1:].double())
    with pytest.raises(RuntimeError, match="cuda:1 and cuda:0"):
        second + x.cuda()


def test_cuda_in_a_script_means_the_current_gpu_and_moves_nothing_off_another(two_gpus):
    source = "class M(Module):\n  __parameters__ = []\n  def forward(self, x):\n"
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as entries:
        entries.writestr("m/code/__torch__.py", source + "    return torch.cuda(x)\n")
        entries.writestr("m/data.pkl", b"\x80\x02c__torch__\nM\n)\x81}b.")
        entries.writestr("m/constants.pkl", b"\x80\x02).")
        entries.writestr("m/version", "10")
    module = opsmith.jit.load(io.BytesIO(archive.getvalue()))
    with cuda.device(1):
        second = module(noise(3))
    assert second.device.index == module(second).device.index == 1
    assert module(noise(3)).device.index == 0


def test_running_out_of_memory_leaves_the_gpu_usable():
    before = cuda.memory_allocated()
    for size in (cuda.mem_get_info()[1] + 1, 2**62):
        with pytest.raises(cuda.OutOfMemoryError, match=r"CUDA out of memory: .* on cuda:0"):
            opsmith.empty(size, dtype=opsmith.uint8, device="cuda")
    assert cuda.memory_allocated() == before
    assert opsmith.ones(3, device="cuda").sum().item() == 3


def test_the_cache_reuses_joins_and_gives_back_memory():
    run_python("""
import random
import opsmith
from opsmith import cuda
def take(size): return opsmith.empty(size, dtype=opsmith.uint8, device="cuda")
address = take(1000).data_ptr()
assert take(900).data_ptr() == address and cuda.memory_allocated() == 0
assert cuda.max_memory_allocated() == 1024 and cuda.memory_reserved() == 2 << 20
rng, live = random.Random(0), []
for _ in range(2000):
    live.append(take(rng.randrange(1, rng.choice([2000, 1 << 20, 12 << 20]))))
    if len(live) > 30: live.pop(rng.randrange(len(live)))
    spans = sorted((x.data_ptr(), x.numel()) for x in live)
    assert all(a % 256 == 0 and a + n <= b for (a, n), (b, _) in zip(spans, spans[1:]))
live.clear()
assert cuda.memory_allocated() == 0 < cuda.memory_reserved()
cuda.empty_cache()
assert cuda.memory_reserved() == 0
# What the cache holds is given up before an allocation fails.
free = cuda.mem_get_info()[0]
take(free // 2), take(0)
take(free * 3 // 4)
""")


def test_a_thread_may_start_with_a_large_product_in_cached_memory():
    run_python("""
from concurrent.futures import ThreadPoolExecutor
import opsmith
x = opsmith.ones(128, 128, device="cuda")
assert ThreadPoolExecutor(1).submit(x.mm, x).result()[5, 7].item() == 128
""")


def test_an_op_without_a_kernel_warns_once():
    done = run_python("""
import warnings, opsmith
warnings.simplefilter("always")
x = opsmith.tensor([[3, 1, 3], [2, 2, 5]], device="cuda")
for _ in range(2):
    values = x.mode(1).values
    assert values.is_cuda and values.tolist() == [3, 2]
""")
    assert done.stderr.count("mode has no CUDA kernel") == 1


def test_pinned_memory():
    x = noise(4, 5).T
    pinned = x.pin_memory()
    assert pinned.is_pinned() and pinned[1:].is_pinned() and not x.is_pinned()
    assert pinned.pin_memory() is pinned
    assert_close(pinned.cuda(non_blocking=True), x, 0)
    (batch,) = DataLoader([{"x": x[0], "name": "a"}], pin_memory=True)
    assert batch["x"].is_pinned() and batch["name"] == ["a"]
    with pytest.raises(RuntimeError, match="only CPU tensors"):
        x.cuda().pin_memory()


def test_generators():
    cuda.manual_seed(5)
    state, first = cuda.get_rng_state(), opsmith.rand(9, device="cuda")
    assert cuda.initial_seed() == 5 and not first.equal(opsmith.rand(9, device="cuda"))
    cuda.set_rng_state(state)
    assert first.equal(opsmith.rand(9, device="cuda"))
    own = opsmith.Generator("cuda").manual_seed(5)
    assert first.equal(opsmith.rand(9, device="cuda", generator=own))
    with pytest.raises(RuntimeError, match="expected a generator on cuda:0"):
        opsmith.rand(9, device="cuda", generator=opsmith.Generator())


def test_dlpack_shares_gpu_memory():
    x = opsmith.arange(6.0).reshape(2, 3).cuda().T
    assert x.__dlpack_device__() == (2, 0)
    shared = opsmith.from_dlpack(x)
    assert (shared.device, shared.data_ptr(), shared.stride()) == (x.device, x.data_ptr(), (1, 3))
    assert opsmith.from_dlpack(x.__dlpack__(stream=2)).is_cuda
    with pytest.raises(ValueError, match="stream must be"):
        x.__dlpack__(stream=0)
    del x
    gc.collect()
    assert shared.add_(1).sum().item() == 21


@pytest.mark.skipif(EMULATED, reason="PyTorch cannot use an emulated GPU")
def test_dlpack_with_pytorch(torch):
    if not torch.cuda.is_available():
        pytest.skip("this PyTorch has no CUDA")
    with torch.cuda.stream(torch.cuda.Stream()):
        theirs = torch.ones(1 << 24, device="cuda") * 2
        ours = opsmith.from_dlpack(theirs) + 1
        assert torch.from_dlpack(ours).min().item() == 3


def test_threads():
    results = {}

    def work(seed):
        x = opsmith.full((random.Random(seed).randrange(100, 900),), seed, device="cuda")
        results[seed] = [(x * k).sum().item() // x.numel() for k in range(20)]

    threads = [threading.Thread(target=work, args=(seed,)) for seed in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == {seed: [seed * k for k in range(20)] for seed in range(4)}
