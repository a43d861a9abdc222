"""A forked child can do all that its parent could, whatever the other threads were doing."""

import io
import time

import pytest
from stress import (
    COUNTER,
    ENDLESS,
    in_child,
    isolated,
    repeat_in_daemon,
    repeating,
    scripted,
    small_archive,
)

import opsmith
from opsmith import jit


def pool():
    x = opsmith.ones(256, 256)
    return lambda: (x @ x)[-1, -1].item() == 256


def leaf():
    x = opsmith.ones(500_000, requires_grad=True)
    loss = x.exp().sum()
    return lambda: loss.backward(retain_graph=True) is None and x.grad[0].item() > 2


def module():
    served, x = jit.load(io.BytesIO(small_archive())), opsmith.ones(4, 3, 32, 32)
    want = served(x)
    jit.set_profiling_mode(True)
    return lambda: opsmith.allclose(served(x), want, atol=1e-4) and bool(jit.op_times())


def first_call():
    """A method is parsed and lowered under a lock, and this one takes a while."""
    body = (
        "  def forward(self, x: int) -> int:\n"
        + "    x = torch.add(x, 1)\n" * 2000
        + "    return x"
    )
    latest = [scripted(body)]

    def work():
        result, latest[0] = latest[0](0), scripted(body)
        return result == 2000

    return work


@pytest.mark.parametrize("kind", ["pool", "leaf", "module", "first_call"])
@isolated
def test_a_child_can_do_what_another_thread_was_doing(kind):
    opsmith.set_num_threads(2)
    work = globals()[kind]()

    def check():
        assert work()

    check()
    with repeating(check):
        for _ in range(12):
            time.sleep(0.002)
            assert in_child(check) == 0
    assert in_child(lambda: (check(), in_child(check) == 0 or 1 / 0)) == 0


@isolated
def test_a_child_gets_a_module_that_was_in_use_unless_it_may_be_half_changed():
    stateless, counter, idle = scripted(ENDLESS), scripted(COUNTER), scripted(COUNTER)
    idle.reset()
    repeat_in_daemon(lambda: stateless(opsmith.zeros(()), True))
    repeat_in_daemon(counter.spin)

    def check():
        assert stateless(opsmith.ones(()), False).item() == 1 and idle(3) == 3
        with pytest.raises(RuntimeError, match="changing this module when the process was forked"):
            counter.reset()

    start = time.process_time()
    while time.process_time() < start + 0.1:  # Only the two threads use the processor.
        time.sleep(0.05)
    assert in_child(check) == 0
