"""Repeats a mix of training, files and inference, and exits with 1 if the process keeps growing."""

import argparse
import collections
import contextlib
import copy
import ctypes
import gc
import io
import os
import pickle
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

import opsmith
import opsmith.mxnet as mx
from opsmith import jit, nn, optim
from opsmith.nn import functional as F
from opsmith.profiler import profile
from opsmith.utils.checkpoint import checkpoint
from opsmith.utils.data import DataLoader, TensorDataset

# How far each measure's floor may rise from the run's second quarter to its last. Free lists and
# cached blocks fill up slowly, and an hour has tens of thousands of rounds.
ALLOWANCES = {
    "resident KiB": 16_384,
    "mapped KiB": 131_072,  # Sees large blocks that were never touched.
    "malloc KiB": 1_024,  # Live blocks: small tensors, nodes and all C++ containers.
    "Python blocks": 2_000,
    "Python objects": 500,
    "descriptors": 0,
    "threads": 0,
}
LIBC = ctypes.CDLL(None)


class MallocInfo(ctypes.Structure):
    """glibc's `struct mallinfo2`."""

    _fields_ = [
        ("_heaps", ctypes.c_size_t * 4),
        ("mapped_bytes", ctypes.c_size_t),
        ("_fast_bins", ctypes.c_size_t * 2),
        ("used_bytes", ctypes.c_size_t),
        ("_unused", ctypes.c_size_t * 2),
    ]


def measure():
    gc.collect()
    LIBC.mallinfo2.restype = MallocInfo
    heap = LIBC.mallinfo2()
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return {
        "resident KiB": int(status["VmRSS"].split()[0]),
        "mapped KiB": int(status["VmSize"].split()[0]),
        "malloc KiB": (heap.used_bytes + heap.mapped_bytes) // 1024,
        "Python blocks": sys.getallocatedblocks(),
        "Python objects": len(gc.get_objects()),
        "descriptors": len(os.listdir("/proc/self/fd")),
        "threads": int(status["Threads"]),
    }


class Cube(opsmith.autograd.Function):
    @staticmethod
    def forward(ctx, x, fails=False):
        ctx.save_for_backward(x)
        ctx.fails, ctx.ballast = fails, [x * 2]
        return x**3

    @staticmethod
    def backward(ctx, grad):
        if ctx.fails:
            raise ZeroDivisionError
        return 3 * ctx.saved_tensors[0] ** 2 * grad, None


class Reader(nn.Module):
    def __init__(self, body):
        super().__init__()
        self.words, self.body, self.head = nn.Embedding(50, 32), body, nn.Linear(32, 10)

    def forward(self, words):
        states = self.body(self.words(words))
        return self.head((states[0] if isinstance(states, tuple) else states).mean(1))


def new_cnn():
    stem = nn.Conv2d(3, 16, 3, padding=1), nn.BatchNorm2d(16), nn.ReLU(), nn.MaxPool2d(2)
    head = nn.Conv2d(16, 16, 3), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(16, 10)
    return nn.Sequential(*stem, *head)


def images():
    return opsmith.randn(random.randint(2, 8), 3, random.randint(8, 24), 16)


def rows():
    return opsmith.randn(random.randint(1, 300), 64)


def sentences():
    return opsmith.randint(50, (random.randint(1, 8), random.randint(1, 24)))


def train(model, optimizer, inputs):
    optimizer.zero_grad()
    loss = F.cross_entropy(model(inputs), opsmith.randint(10, (len(inputs),)))
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    assert loss.isfinite()


@contextlib.contextmanager
def raises(kind):
    try:
        yield
    except kind:
        return
    raise AssertionError(f"{kind.__name__} was not raised")


class Work:
    """Each `do_` method is one job. What is made here lasts for the whole run."""

    def __init__(self, folder):
        self.folder = folder
        self.mlp = nn.Sequential(nn.Linear(64, 128), nn.GELU(), nn.Dropout(), nn.Linear(128, 10))
        self.cnn = new_cnn()
        lstm = Reader(nn.LSTM(32, 32, 2, batch_first=True))
        transformer = Reader(nn.TransformerEncoderLayer(32, 4, 64, batch_first=True))
        self.adam = optim.Adam(self.mlp.parameters())
        self.learners = [
            (self.mlp, self.adam, rows),
            (self.cnn, optim.SGD(self.cnn.parameters(), 0.01, momentum=0.9), images),
            (lstm, optim.RMSprop(lstm.parameters(), 0.001), sentences),
            (transformer, optim.AdamW(transformer.parameters()), sentences),
        ]
        jit.trace(new_cnn().eval(), images()).save(folder / "served.pt")
        self.served = jit.load(folder / "served.pt").requires_grad_(False)
        net = mx.sym.Convolution(mx.sym.var("data"), kernel=(3, 3), num_filter=8, name="c")
        net = mx.sym.Activation(mx.sym.BatchNorm(net, name="b"), act_type="relu", name="r")
        net = mx.sym.Pooling(net, global_pool=True, pool_type="avg", name="p")
        net = mx.sym.FullyConnected(net, num_hidden=10, name="f")
        self.symbol = mx.sym.SoftmaxOutput(net, name="s")
        self.executor = self.symbol.simple_bind(mx.cpu(), data=(4, 3, 8, 8))

    def do_training(self):
        for model, optimizer, batch in self.learners:
            train(model, optimizer, batch())

    def do_loading(self):
        data = TensorDataset(opsmith.randn(128, 64), opsmith.arange(128))
        workers = 2 if random.random() < 0.1 else 0  # A fork costs as much as a whole round.
        for inputs, _ in DataLoader(data, 32, shuffle=True, num_workers=workers):
            train(self.mlp, self.adam, inputs)
            if random.random() < 0.3:
                break

    def do_hooks_and_functions(self):
        x = rows().requires_grad_()
        x.register_hook(lambda grad: grad + x.detach())  # A cycle through the library.
        y = Cube.apply(x)
        y.retain_grad()
        with self.mlp[0].register_full_backward_hook(lambda *_: None):
            checkpoint(self.mlp, y, use_reentrant=False).sum().backward()
        (slope,) = opsmith.autograd.grad(x.tanh().sum(), x, create_graph=True)
        slope.square().sum().backward()
        self.mlp(x)[1:].mul_(2)  # A graph that is never used.

    def do_errors(self):
        x = rows().requires_grad_()
        with raises(RuntimeError):
            self.mlp(x[:, :5])
        with raises(IndexError):
            x[opsmith.tensor([0, 999])]
        with raises(ZeroDivisionError):
            Cube.apply(x.exp(), True).sum().backward()
        with raises(RuntimeError):
            x.exp().add_(1).sum().backward()
        with raises(MemoryError):
            opsmith.empty(2**55)
        with raises(RuntimeError):
            self.served(opsmith.ones(2, 4, 8, 8))
        with raises(RuntimeError):
            jit.load(io.BytesIO((self.folder / "served.pt").read_bytes()[:-100]))
        with raises(OSError):
            opsmith.save(x, self.folder / "missing" / "x.pt")
        with raises(mx.base.MXNetError):
            self.executor.forward(data=mx.nd.ones((1,)))

    def do_files(self):
        opsmith.save([self.mlp.state_dict(), self.adam.state_dict()], self.folder / "state.pt")
        weights, moments = opsmith.load(self.folder / "state.pt", mmap=random.random() < 0.5)
        self.mlp.load_state_dict(weights)
        self.adam.load_state_dict(moments)
        opsmith.save(self.cnn.state_dict(), self.folder / "cnn.safetensors")
        self.cnn.load_state_dict(opsmith.load(self.folder / "cnn.safetensors"))
        pickle.loads(pickle.dumps(copy.deepcopy(self.cnn)))

    def do_exchange(self):
        x = opsmith.from_numpy(np.ones(random.randint(1, 300_000), np.float32))
        assert np.from_dlpack(opsmith.from_dlpack((x + 1).numpy()))[-1] == 2
        x.__dlpack__(), memoryview(x), repr(x), x[:50].tolist()

    def do_tracing(self):
        jit.save(jit.trace(new_cnn().eval(), x := images()), buffer := io.BytesIO())
        loaded = jit.load(io.BytesIO(buffer.getvalue()))
        with opsmith.no_grad(), profile():
            for _ in range(3):
                loaded(x)

    def do_inference(self):
        x = images()
        first, _, planned = (self.served(x) for _ in range(3))
        assert opsmith.allclose(first, planned, atol=1e-3)
        if random.random() < 0.05:
            next(self.served.parameters()).normal_(std=0.1)

    def do_mxnet(self):
        self.executor.forward(True, data=mx.nd.random.normal(shape=(4, 3, 8, 8)))
        self.executor.backward()
        prefix, weights = str(self.folder / "net"), self.executor.arg_dict
        weights = {name: x for name, x in weights.items() if name not in ("data", "s_label")}
        mx.model.save_checkpoint(prefix, 0, self.symbol, weights, self.executor.aux_dict)
        symbol, weights, states = mx.model.load_checkpoint(prefix, 0)
        # Few shapes, or the cache of the last 4,096 would still be filling in a short run.
        x = opsmith.randn(random.randint(1, 3), 3, random.choice((8, 12)), 8)
        executor = symbol.simple_bind(mx.cpu(), "null", data=tuple(x.shape))
        executor.copy_params_from(weights, states)
        for _ in range(3):
            executor.forward(data=mx.nd.NDArray(x))[0].asnumpy()

    def do_threads(self):
        def visit(_):
            self.mlp(rows()).sum().backward()
            return self.served(images())

        opsmith.set_num_threads(random.randint(1, 2))
        with ThreadPoolExecutor(3) as pool:
            list(pool.map(visit, range(4)))
            pool.submit(self.do_errors).result()


def soak(jobs, seconds, samples=60):
    """Repeats the jobs, at least once for each sample, and names what grew."""
    floors = collections.defaultdict(dict)  # By quarter, then by measure.
    start, rounds = time.monotonic(), 0
    print("    done  rounds", *(f"{name:>14}" for name in ALLOWANCES))
    for sample in range(samples):
        deadline, before = start + seconds * (sample + 1) / samples, rounds
        while rounds == before or time.monotonic() < deadline:
            for job in random.sample(jobs, len(jobs)):
                job()
            rounds += 1
        floor, now = floors[sample * 4 // samples], measure()
        floor.update({name: min(value, floor.get(name, value)) for name, value in now.items()})
        columns = (f"{value:14,}" for value in now.values())
        print(f"{(sample + 1) / samples:8.0%}{rounds:8,}", *columns, flush=True)
    rises = {name: floors[3][name] - floors[1][name] for name in ALLOWANCES}
    print("            rise", *(f"{rise:+14,}" for rise in rises.values()))
    return [name for name, rise in rises.items() if rise > ALLOWANCES[name]]


def main():
    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="how long to run (default: 60)")
    parser.add_argument("--seed", type=int, default=0)
    names = [name[3:] for name in vars(Work) if name.startswith("do_")]
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="the jobs to run")
    options = parser.parse_args()
    if not options.minutes > 0:
        parser.error(f"--minutes must be positive, got {options.minutes}")
    random.seed(options.seed)
    opsmith.manual_seed(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        work = Work(Path(folder))
        jobs = [getattr(work, f"do_{name}") for name in options.only]
        grown = soak(jobs, 60 * options.minutes)
    print(f"grew: {', '.join(grown)}" if grown else "nothing grew")
    return bool(grown)


if __name__ == "__main__":
    sys.exit(main())
