"""The cost of a new op, with `opsmith new` and with torch.utils.cpp_extension.

Run it as `.venv/bin/python -m benchmarks.own_op`. It exits 1 if opsmith misses a limit.
"""

import os
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import ninja

from .report import markdown, seconds

FIRST_LIMIT_SECONDS, EDIT_LIMIT_SECONDS = 30, 15

# Both broadcast, take float32 and float64, use SIMD and threads, and have a gradient.
OUR_FILES = {
    "schema/myops.yaml": """\
- op: soft_difference(Tensor self, Tensor other, Scalar width=1.0) -> Tensor
  doc: The difference, squeezed into (-width, width).
  expose: [function]
  pointwise: {functor: SoftDifference, dtypes: to_floating}
  gradient:
    self: grad * (1 - square(result / width))
    other: grad * (square(result / width) - 1)
  samples: ["[3, 17], [17]"]
""",
    "src/ops/myops.h": """\
#include "ops/math.h"

namespace opsmith::math {
template <class V>
struct SoftDifference {
  V width;
  OPSMITH_INLINE V operator()(V a, V b) const { return width * tanh((a - b) / width); }
};
}
""",
}
THEIR_FILES = {
    "myops.cpp": """\
#include <torch/extension.h>
#include <ATen/native/cpu/Loops.h>
using namespace torch::autograd;

struct SoftDifference : Function<SoftDifference> {
  static at::Tensor forward(AutogradContext* ctx, at::Tensor self, at::Tensor other, double w) {
    at::Tensor result;
    auto iter = at::TensorIterator::binary_float_op(result, self, other);
    AT_DISPATCH_FLOATING_TYPES(iter.common_dtype(), "soft_difference", [&] {
      using V = at::vec::Vectorized<scalar_t>;
      const scalar_t width = w;
      at::native::cpu_kernel_vec(iter,
          [=](scalar_t a, scalar_t b) { return width * std::tanh((a - b) / width); },
          [=](V a, V b) { return V(width) * ((a - b) / V(width)).tanh(); });
    });
    result = iter.output();
    ctx->save_for_backward({result});
    ctx->saved_data["width"] = w;
    return result;
  }
  static variable_list backward(AutogradContext* ctx, variable_list grads) {
    const double width = ctx->saved_data["width"].toDouble();
    const auto grad = grads[0] * (1 - (ctx->get_saved_variables()[0] / width).square());
    return {grad, -grad, {}};
  }
};

PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) {
  m.def("soft_difference",
        [](at::Tensor self, at::Tensor other, double width) {
          return SoftDifference::apply(self, other, width);
        }, py::arg("input"), py::arg("other"), py::arg("width") = 1.0);
}
""",
    "myops.py": """\
import torch
from torch.utils.cpp_extension import load

isa = torch.backends.cpu.get_cpu_capability()
flags = ["-O3", "-fopenmp", "-march=native", f"-DCPU_CAPABILITY={isa}", f"-DCPU_CAPABILITY_{isa}"]
soft_difference = load("built", "myops.cpp", flags, extra_ldflags=["-fopenmp"]).soft_difference
""",
}
# The edit changes the arithmetic, so that a stale build would fail the check.
EDIT = "(a - b)", "(a + b)"
CHECK = """\
import {library} as lib
from myops import soft_difference

a, b = lib.randn(3, 17).double().requires_grad_(), lib.randn(17).double()
assert lib.allclose(soft_difference(a, b, width=2), 2 * lib.tanh({argument} / 2))
assert lib.autograd.gradcheck(lambda x: soft_difference(x, b, 2), (a,))
"""
TIMING = """\
import timeit
import {library} as lib
from myops import soft_difference

lib.set_num_threads(1)
for size, calls in (16, 5000), (1_000_000, 5):
    a, b = lib.randn(size), lib.randn(size)
    print(min(timeit.repeat(lambda: soft_difference(a, b), number=calls, repeat=20)) / calls)
"""


class Figures(NamedTuple):
    files: int
    lines: int
    first_seconds: float
    edit_seconds: float
    small_call_seconds: float
    large_call_seconds: float


def python(folder: Path, *arguments: str) -> str:
    environment = os.environ | {
        "CCACHE_DISABLE": "1",
        "PATH": f"{ninja.BIN_DIR}{os.pathsep}{os.environ['PATH']}",
        "TORCH_EXTENSIONS_DIR": str(folder / "build"),
    }
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}`python {' '.join(arguments)}` failed")
    return done.stdout


def measure(library: str, files: dict[str, str], parent: Path) -> Figures:
    folder = parent / "myops"

    def make_it_work(argument: str) -> None:
        for name, text in files.items():
            (folder / name).write_text(text.replace(EDIT[0], argument))
        (folder / "check.py").write_text(CHECK.format(library=library, argument=argument))
        if library == "opsmith":  # PyTorch builds on import, and gives no types to check.
            python(folder, "-m", "opsmith", "build")
            python(folder, "-m", "mypy", "--strict", "check.py")
        python(folder, "check.py")

    start = time.perf_counter()
    if library == "opsmith":
        python(parent, "-m", "opsmith", "new", "myops")
    folder.mkdir(exist_ok=True)
    make_it_work(EDIT[0])
    first = time.perf_counter()
    make_it_work(EDIT[1])
    edited = time.perf_counter()
    small, large = map(float, python(folder, "-c", TIMING.format(library=library)).split())
    lines = sum(bool(line) for text in files.values() for line in text.splitlines())
    return Figures(len(files), lines, first - start, edited - first, small, large)


def main() -> int:
    columns = {}
    for title, library, files in (
        ("opsmith", "opsmith", OUR_FILES),
        ("torch.utils.cpp_extension", "torch", THEIR_FILES),
    ):
        if library == "torch" and not find_spec(library):
            print("PyTorch is not installed, so it is skipped: .venv/bin/pip install --group bench")
            continue
        with tempfile.TemporaryDirectory() as parent:
            columns[title] = measure(library, files, Path(parent))
    names = (
        "Files written",
        "Lines written",
        f"From nothing to a checked result (limit {FIRST_LIMIT_SECONDS} s)",
        f"From an edit to a checked result (limit {EDIT_LIMIT_SECONDS} s)",
        "A call on 16 floats",
        "A call on 1M floats, one thread",
    )
    rows = [
        [name, *(str(x) if isinstance(x, int) else seconds(x) for x in figures)]
        for name, *figures in zip(names, *columns.values(), strict=True)
    ]
    print(markdown(["A pointwise op with its gradient", *columns], rows))
    print("\nopsmith's times include `mypy --strict`, and no compiler cache is used.")
    ours = columns["opsmith"]
    return int(ours.first_seconds > FIRST_LIMIT_SECONDS or ours.edit_seconds > EDIT_LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
