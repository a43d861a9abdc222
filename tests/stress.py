"""What the stress tests share: a process of their own, and models."""

import contextlib
import functools
import io
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import opsmith
from opsmith import jit, nn

# These only define methods: `reset` makes the attribute, and so the module has state.
COUNTER = """  seen : List[int]
  def reset(self) -> int:
    self.seen = annotate(List[int], [])
    return 0
  def forward(self, times: int) -> int:
    for i in range(times):
      _0 = torch.append(self.seen, torch.len(self.seen))
    return torch.len(self.seen)
  def spin(self) -> int:
    while True:
      self.seen = annotate(List[int], [])
    return 0"""
ENDLESS = """  def forward(self, x: Tensor, forever: bool) -> Tensor:
    torch.set_grad_enabled(False)
    while forever:
      x = torch.add(x, 1)
    torch.set_grad_enabled(True)
    return x"""


def isolated(test):
    """Runs the test in a new interpreter, which must exit with 0 and print no error."""

    @functools.wraps(test)
    def run(**arguments):
        code = (
            f"from pathlib import PosixPath; from {test.__module__} import {test.__name__} as test;"
            f"test.__wrapped__(**{arguments!r})"
        )
        with subprocess.Popen(
            [sys.executable, "-X", "faulthandler", "-W", "ignore::DeprecationWarning", "-c", code],
            cwd=Path(__file__).parent,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        ) as process:
            try:
                errors = process.communicate(timeout=300)[1]
            except BaseException:
                os.killpg(process.pid, signal.SIGKILL)  # With any children.
                raise
        assert (process.returncode, errors) == (0, ""), errors

    return run


def in_child(work):
    """The exit code of a forked child that does `work`: 0, 1 if it raises, or minus a signal."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        signal.alarm(60)
        work()
        os._exit(0)
    except BaseException:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(1)


def repeat_in_daemon(work):
    """Returns once the thread runs."""

    def repeat():
        while True:
            work()

    threading.Thread(target=repeat, daemon=True).start()


@contextlib.contextmanager
def repeating(work):
    """Another thread repeats `work` meanwhile. What it raises is raised here."""
    done, errors = threading.Event(), []

    def repeat():
        try:
            while not done.is_set():
                work()
        except BaseException as error:
            errors.append(error)

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
    if errors:
        raise errors[0]


def scripted(body):
    from test_script import handwritten

    return jit.load(io.BytesIO(handwritten(body)))


def small_cnn():
    layers = nn.Conv2d(3, 16, 3, padding=1), nn.BatchNorm2d(16), nn.ReLU(), nn.Conv2d(16, 16, 3)
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(16, 4))


def small_archive():
    """The bytes of a traced CNN whose weights need no gradients, and so get plans."""
    model = small_cnn().eval().requires_grad_(False)
    return jit.trace(model, opsmith.ones(1, 3, 8, 8)).save_to_buffer()
