"""One process holds both libraries, each with its own threads, whichever is loaded first."""

import sys

import pytest
from c_programs import run

PROGRAM = """
from concurrent.futures import ThreadPoolExecutor

import {first}
{first}.set_num_threads(3)
{first}.ones(300, 300).mm({first}.ones(300, 300))  # Its threads run before the other loads.
import {second}
{second}.set_num_threads(3)

def work(lib, x, weight):
    weight = weight.clone().requires_grad_()
    y = lib.nn.functional.conv2d(x, weight).flatten(1).softmax(1)
    (y @ y.T).sum().log().backward()
    try:
        x.view(7)
    except RuntimeError:  # Each catches its own C++ exceptions.
        return weight.grad

def both(seed):
    x = torch.randn(8, 8, 32, 32, generator=torch.Generator().manual_seed(seed)).double()
    weight = opsmith.randn(16, 8, 3, 3, generator=opsmith.Generator().manual_seed(seed))
    weight = weight.double() / 9
    ours = work(opsmith, opsmith.from_dlpack(x), weight)
    theirs = work(torch, x, torch.from_dlpack(weight))
    assert torch.allclose(torch.from_dlpack(ours), theirs)
    return opsmith.from_dlpack(theirs), torch.from_dlpack(ours)

with ThreadPoolExecutor(3) as pool:
    lent = list(pool.map(both, range(6)))  # Each still holds the other's memory at exit.
print(len(lent), opsmith.get_num_threads(), torch.get_num_threads())
"""


@pytest.mark.parametrize(("first", "second"), [("opsmith", "torch"), ("torch", "opsmith")])
def test_both_work_and_exchange_tensors_on_several_threads(torch, first, second):
    assert run(sys.executable, "-c", PROGRAM.format(first=first, second=second)) == "6 3 3\n"
