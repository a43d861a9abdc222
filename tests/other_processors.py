"""Runs the C programs and every op's samples under qemu, and compares with this processor.

scripts/cross-check builds what this needs, and names it to pytest, which otherwise skips it.
"""

import re
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from c_programs import INCLUDE, LIBRARY, STRICT, run
from PIL import Image
from samples import OPS, Constant, Fixed, evaluate
from test_script import language, models, vision  # noqa: F401

import opsmith
from codegen.model import Pointwise, Reduction
from opsmith import nn

pytestmark = pytest.mark.filterwarnings("ignore:.*torch.jit.* is deprecated")

ROOT = Path(__file__).parents[1]
ARM = ROOT / "build/aarch64"
ARM_ZLIB = ARM / "zlib/lib/aarch64-linux-gnu"
TEXT, LIST, TENSOR, END, FAILED = 0, 1, 2, -1, -2
CODES = {"uint8": 0, "int8": 1, "int16": 2, "int32": 3, "int64": 4, "bool": 11}
CODES |= {"float16": 5, "float32": 6, "float64": 7, "bfloat16": 15}
# For a result's size as a whole: with and without FMA, the roundings differ.
TOLERANCES = {CODES[name]: value for name, value in (
    ("float64", 1e-11), ("float32", 2e-5), ("float16", 4e-3), ("bfloat16", 3e-2),
)}  # fmt: skip
SPECIAL = [np.nan, np.inf, -np.inf, 0.0, -0.0, 1e30, -1e30, 3e9, -3e9, 1e-40, 100, -100, 0.5, -2.5]
# The schema's samples are too small to fill the kernels' tiles, or to start threads.
LARGE = {
    "mm.default": ["[67, 130], [130, 149]", "[1, 300], [300, 70]", "[200, 300], [300, 3]"],
    "linear.default": ["[13, 70], [90, 70], [90]", "[2, 70], [90, 70], [90]"],
    "conv2d.default": [
        "[2, 16, 15, 17], [24, 16, 3, 3], [24], 1, 1",
        "[2, 3, 21, 20], [20, 3, 5, 5], [20], 2, 2",
        "[2, 24, 9, 19], [24, 1, 3, 3], None, 1, 1, 1, 24",
        "[2, 40, 7, 7], [33, 40, 1, 1]",
    ],
    "scaled_dot_product_attention.default": [
        "[1, 2, 70, 24], [1, 2, 70, 24], [1, 2, 70, 24], is_causal=True"
    ],
    "softmax.int": ["[300, 301], 0", "[300, 301], 1"],
    "sum.dim_IntList": ["[300, 301], 0", "[300, 301], 1"],
    "sort.default": ["[3, 3000]"],
}


@dataclass(frozen=True)
class Processor:
    emulator: tuple[str, ...] = ()
    compiler: str = "cc"
    libraries: tuple[Path | str, ...] = (LIBRARY,)

    def build(self, source, folder):
        """Returns the command that runs it."""
        program = folder / f"{Path(source).stem}-{self.compiler}"
        paths = ":".join(map(str, self.libraries))
        linking = [f"-L{self.libraries[0]}", "-lopsmith", f"-Wl,--disable-new-dtags,-rpath,{paths}"]
        flags = ["-std=c99", *STRICT, f"-I{INCLUDE}"]
        run(self.compiler, *flags, ROOT / source, "-o", program, *linking)
        return [*self.emulator, program]


HERE = Processor()
OTHERS = {
    "aarch64": Processor(
        ("qemu-aarch64", "-cpu", "cortex-a53", "-L", "/usr/aarch64-linux-gnu"),
        "aarch64-linux-gnu-gcc",
        (ARM / "lib", ARM_ZLIB),
    ),
    # qemu stops at an instruction that its model lacks.
    "sse2": Processor(("qemu-x86_64", "-cpu", "qemu64,-pni,-cx16,-lahf-lm")),
    "haswell": Processor(("qemu-x86_64", "-cpu", "Haswell")),
}


@pytest.fixture(params=OTHERS)
def other(request):
    return OTHERS[request.param]


def assert_prints_the_same(other, source, folder, *arguments):
    got, want = (
        re.split(r"(-?\d+\.\d+)", run(*processor.build(source, folder), *arguments, cwd=folder))
        for processor in (other, HERE)
    )
    assert got[::2] == want[::2]
    assert list(map(float, got[1::2])) == pytest.approx(list(map(float, want[1::2])), abs=2e-4)


@pytest.mark.parametrize("name", ["conventions", "files", "optim", "rnn"])
def test_c_programs(other, name, tmp_path):
    assert_prints_the_same(other, f"tests/c/{name}.c", tmp_path)


def test_pytorchs_archives(other, vision, language, tmp_path):  # noqa: F811
    (tmp_path / "vision.pt").write_bytes(vision["scripted"])
    (tmp_path / "language.pt").write_bytes(language)
    assert_prints_the_same(other, "tests/c/modules.c", tmp_path)


def test_the_example(other, tmp_path):
    pixels = np.random.default_rng(0).integers(256, size=(150, 200, 3), dtype=np.uint8)
    Image.fromarray(pixels).save(tmp_path / "image.bmp")
    layers = nn.Conv2d(3, 4, 8, 8), nn.ReLU(), nn.AvgPool2d(7), nn.Flatten(), nn.Linear(64, 5)
    model = opsmith.jit.trace(nn.Sequential(*layers).eval(), opsmith.ones(1, 3, 224, 224))
    model.save(tmp_path / "model.pt")
    source = "examples/train_and_classify.c"
    assert_prints_the_same(other, source, tmp_path, "model.pt", "image.bmp")


def counts(*values):
    return struct.pack(f"{len(values)}q", *values)


def sized(data):
    return counts(len(data)) + data


def encode(value, dtype, grad=True):
    if isinstance(value, Fixed):
        return encode(value.array, dtype, grad=False)
    if isinstance(value, list) and any(isinstance(x, (np.ndarray, Fixed)) for x in value):
        return counts(LIST, len(value)) + b"".join(encode(item, dtype) for item in value)
    if not isinstance(value, np.ndarray):
        text = value.name if isinstance(value, Constant) else str(value)
        return counts(TEXT) + sized(text.encode())
    if value.dtype.kind != "f":
        dtype = value.dtype.name
    elif "float" not in dtype:
        value = np.nan_to_num(value * 20, posinf=127, neginf=-128).astype(np.int64)
    x = opsmith.tensor(value).to(getattr(opsmith, dtype))
    header = counts(TENSOR, CODES[dtype], grad and "float" in dtype, x.dim(), *x.shape, x.itemsize)
    return header + sized(x.flatten().contiguous().view(opsmith.uint8).numpy().tobytes())


def encode_call(name, given, dtype, grad=True):
    pairs = (sized(key.encode()) + encode(value, dtype, grad) for key, value in given.items())
    return sized(name.encode()) + counts(len(given)) + b"".join(pairs)


def answers(processor, calls, folder):
    """For each call, its results as pairs of a dtype's code and an array, or None if it failed."""
    command = processor.build("tests/c/invoke.c", folder)
    done = subprocess.run(command, input=b"".join(calls.values()), capture_output=True)
    words, at, found, results = np.frombuffer(done.stdout[: len(done.stdout) & ~7], "q"), 0, [], []
    while at < len(words):
        if words[at] in (END, FAILED):
            found.append(results if words[at] == END else None)
            at, results = at + 1, []
        else:
            code, count = words[at : at + 2]
            results.append((code, words[at + 2 : (at := at + 2 + count)].view("d")))
    assert len(found) == len(calls), f"stopped in {list(calls)[len(found)]}: {done.stderr[-300:]}"
    return found


def difference(got, want, least_tolerance):
    shapes = [results and [(code, len(x)) for code, x in results] for results in (got, want)]
    if shapes[0] != shapes[1]:
        return "dtypes and sizes {}, not {}".format(*shapes)
    for (code, actual), (_, expected) in zip(got or (), want or (), strict=True):
        tolerance = max(TOLERANCES[code], least_tolerance) if code in TOLERANCES else 0
        finite = np.abs(expected[np.isfinite(expected)])
        scale = max(1, np.median(finite)) if finite.size else 1
        close = np.isclose(actual, expected, tolerance, tolerance * scale, equal_nan=True)
        if not close.all():
            at = close.argmin()
            return f"element {at} is {actual[at]}, not {expected[at]}; {sum(~close)} differ"
    return None


def assert_answers_the_same(other, calls, folder, dtype):
    got, want = answers(other, calls, folder), answers(HERE, calls, folder)
    # Many ops refuse integers, but a fault in the encoding must not pass for agreement.
    assert sum(map(bool, want)) > len(calls) * (0.95 if "float" in dtype else 0.5)
    differences = [
        f"{label}: {found}"
        for label, *pair in zip(calls, got, want, strict=True)
        if (found := difference(*pair, TOLERANCES.get(CODES[dtype], 0)))
    ]
    assert not differences, "\n".join(differences)


def is_comparable(op, dtype):
    """Not uninitialised memory, nor weights packed for one processor's tiles."""
    if dtype == "uint8" and re.match("upsample_.*linear", op.name):
        return False  # FMA decides which way a tie is rounded.
    return not re.search("empty|^_pack(ed)?_(linear|convolution)|^_convolution_method", op.name)


def name_of(op):
    return f"{op.name}.{op.signature.overload or 'default'}"


@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "int8", "uint8", "int64"])
def test_samples(other, dtype, tmp_path):
    assert LARGE.keys() <= set(map(name_of, OPS))
    calls = {
        f"{name_of(op)}({sample})": encode_call(
            name_of(op), evaluate(op, sample), dtype, grad=not op.signature.mutates
        )
        for op in OPS
        if is_comparable(op, dtype)
        for sample in (*op.samples, *LARGE.get(name_of(op), ()))
    }
    assert_answers_the_same(other, calls, tmp_path, dtype)


@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "bfloat16"])
def test_special_values(other, dtype, tmp_path):
    """Each pair of them, where processors convert floats to integers in their own ways."""
    grids = np.meshgrid(SPECIAL, SPECIAL)
    calls = {}
    for op in OPS:
        # The two terms of _binary_entropy cancel for a huge target, and FMA decides what is left.
        if isinstance(op.kind, Pointwise | Reduction) and op.name != "_binary_entropy":
            given = evaluate(op, op.samples[0])
            tensors = [key for key, value in given.items() if isinstance(value, np.ndarray)]
            if all(given[key].dtype.kind == "f" for key in tensors):
                given |= {key: grids[place % 2] for place, key in enumerate(tensors)}
                calls[name_of(op)] = encode_call(name_of(op), given, dtype, grad=False)
    assert_answers_the_same(other, calls, tmp_path, dtype)


def test_plans_with_packed_weights(other, tmp_path):
    model = nn.Sequential(
        *(nn.Conv2d(3, 24, 5, 2), nn.BatchNorm2d(24), nn.ReLU()),
        *(nn.Conv2d(24, 64, 3, padding=1), nn.ReLU6(), nn.Conv2d(64, 64, 3, padding=1)),
        *(nn.MaxPool2d(2), nn.Conv2d(64, 64, 3, groups=64), nn.Hardswish(), nn.Conv2d(64, 20, 1)),
        *(nn.Flatten(2), nn.Linear(100, 37), nn.GELU(), nn.LayerNorm(37)),
    ).eval()
    x = opsmith.randn(2, 3, 52, 52)
    opsmith.jit.trace(model, x).save(archive := tmp_path / "model.pt")
    call = encode_call(str(archive), {"input": x.numpy()}, "float32", grad=False)
    (results,) = answers(other, {"model": call}, tmp_path)
    assert len(results) == 4
    for _, result in results:
        np.testing.assert_allclose(result, model(x).detach().flatten().numpy(), atol=1e-4)
