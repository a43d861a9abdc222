"""The quick form of scripts/sweep, and proof that it notices each kind of fault."""

import os
import re
import subprocess
import sys
from pathlib import Path

from samples import OPS

TESTS = Path(__file__).parent
# Each stands in for an op's Python forms, whatever its arguments.
PLANTS = """
import ctypes, itertools, sys
import opsmith
from sweep import __main__, cases

def elements(given):
    x = given["self"]
    return x.detach() if isinstance(x, opsmith.Tensor) and x.numel() and not x.is_meta else None

def overrun(given):
    if (x := elements(given)) is not None and x.is_contiguous():
        ctypes.string_at(x.data_ptr(), x.numel() * x.element_size() + 1)

def scribble(given):
    if (x := elements(given)) is not None:
        ctypes.memset(x.data_ptr(), 77, 1)

def unnamed(given):
    raise RuntimeError("expected a matrix")

def internal(given):
    raise RuntimeError("flip: vector::reserve")

def hoard(given):
    bytearray(2**30)

def unsteady(given, counter=itertools.count()):
    return opsmith.tensor([next(counter)])

plants = {
    "sort": overrun, "argmax": lambda given: sum(itertools.count()), "argmin": scribble,
    "trace": unnamed, "flip": internal, "roll": hoard, "argsort": unsteady,
}
cases.call_python = lambda binding, given: plants[binding.name](given)
sys.exit(__main__.main([*plants, "--most", "1", "--rounds", "60", "--seconds", "1"]))
"""


def python(*arguments):
    path = os.pathsep.join([str(TESTS), str(TESTS.parent), os.environ.get("PYTHONPATH", "")])
    # The sweep tells a sanitizer's reports from refused allocations, so it must get to see them.
    logs = {
        x: f"{os.environ.get(x, '')} log_path=stderr"
        for x in ("ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS")
    }
    return subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | logs | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        check=False,
    )


def test_every_op_gives_a_result_or_a_clear_error():
    done = python("-m", "sweep", "--rounds", "25")
    assert done.returncode == 0, done.stdout + done.stderr
    calls, ops, results = map(int, re.findall(r"(\d+) (?:calls|ops|results)", done.stdout))
    assert ops == len(OPS)
    assert calls > 20 * ops
    assert calls / 4 < results < calls * 3 / 4  # Hostile, but not all stopped by the first check.


def test_planted_faults_are_reported_and_the_sweep_goes_on():
    done = python("-c", PLANTS)
    assert done.returncode == 1, done.stdout + done.stderr
    found = dict(re.findall(r"^(\w+): (.*)", done.stdout, re.MULTILINE))
    assert re.search("crash: SIGSEGV|AddressSanitizer|=====", found.pop("sort"))
    assert found.pop("argmin").startswith("changed <")
    assert found == {
        "argmax": "hang: still running after 1.0 s",
        "trace": "unclear RuntimeError: 'expected a matrix'",
        "flip": "unclear RuntimeError: 'flip: vector::reserve'",
        "roll": "unclear MemoryError: ''",
        "argsort": "the result depends on memory that is not part of the arguments",
    }
    # The line that it prints makes the same call again.
    call, arguments = re.search(r"    (.*)\n    scripts/sweep (trace .*)", done.stdout).groups()
    assert python("-m", "sweep", *arguments.split()).stdout.splitlines()[0] == call
