"""Ctrl-C stops work that would not end, and the library works afterwards."""

import multiprocessing
import signal
import time

import pytest
from stress import ENDLESS, isolated, scripted, small_cnn

import opsmith
from opsmith import jit, optim
from opsmith.utils.data import DataLoader


def interrupt(work, seconds=0.02):
    """A timer stands in for the keyboard: a thread that sent SIGINT would need the GIL."""
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, seconds)
        work()
    assert opsmith.is_grad_enabled() and not jit.is_tracing()
    x = opsmith.ones(100_000, requires_grad=True)
    (x * x).sum().backward()
    assert (x.grad == 2).all()


@isolated
def test_a_training_loop_stops_anywhere_and_goes_on():
    model, x = small_cnn(), opsmith.randn(4, 3, 16, 16)
    optimizer = optim.Adam(model.parameters())

    def step():
        optimizer.zero_grad()
        (loss := model(x).square().mean()).backward()
        optimizer.step()
        return loss.item()

    def train():
        while True:
            step()

    first = step()
    for attempt in range(1, 60):
        interrupt(train, attempt * 3e-5)
    assert min(step() for _ in range(10)) < first


@isolated
def test_a_backward_pass_stops_between_nodes():
    # A term costs nothing, and its gradient 16 MB of zeros: the whole would take many minutes.
    x = opsmith.ones(2**22, requires_grad=True)
    loss = sum((x[i] for i in range(300_000)), opsmith.zeros(()))
    interrupt(loss.backward)
    assert x.grad is None
    x[0].backward()
    assert x.grad.sum().item() == 1


@isolated
def test_a_graph_stops_without_a_loop_and_in_a_plan():
    methods = [
        f"  def f{i}(self, x: int) -> int:\n    return (self).f{i + 1}((self).f{i + 1}(x, ), )\n"
        for i in range(60)
    ]
    last = "  def f60(self, x: int) -> int:\n    return torch.add(x, 1)"
    doubling = scripted("".join(methods) + last)
    interrupt(lambda: doubling.f0(0))
    assert doubling.f50(0) == 1024

    x = opsmith.ones(2**20)
    body = "  def forward(self, x: Tensor) -> Tensor:\n" + "    x = torch.sin(x)\n" * 600
    planned = scripted(body + "    return x")
    opsmith.set_num_threads(1)
    planned(x), planned(x)
    interrupt(lambda: planned(x))


@isolated
def test_signal_handlers_run_in_a_graphs_loop_and_can_stop_it():
    module, x, seen = scripted(ENDLESS), opsmith.zeros(()), []

    def handler(*_):
        with jit.optimized_execution(False):
            seen.append(module(x, False).item())
        if len(seen) % 2 == 0:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            raise KeyboardInterrupt

    signal.signal(signal.SIGVTALRM, handler)
    for _ in range(3):  # The second call is recorded.
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05, 0.05)
        with pytest.raises(KeyboardInterrupt):
            module(x, True)
        assert opsmith.is_grad_enabled()
    assert seen == [0] * 6


@isolated
def test_a_wait_for_a_batch_stops_and_takes_the_workers_with_it():
    delays = [0, 1000]
    loader = DataLoader(delays, None, num_workers=1, collate_fn=time.sleep)
    batches = iter(loader)
    next(batches)
    interrupt(lambda: next(batches))
    assert not multiprocessing.active_children()
    delays[1] = 0
    assert len(list(loader)) == 2
