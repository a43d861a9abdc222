"""What the launcher tells a process, and what the launcher must learn when the process fails."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import signal
import sys
import time
from types import TracebackType
from typing import NoReturn

VARIABLES = ("RANK", "WORLD_SIZE", "LOCAL_RANK", "LOCAL_WORLD_SIZE")
# The same four as each launcher spells them. Slurm's are last, as mpiexec may run inside a job.
_SPELLINGS = (
    tuple(f"OMPI_COMM_WORLD_{x}" for x in ("RANK", "SIZE", "LOCAL_RANK", "LOCAL_SIZE")),
    ("PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID", "MPI_LOCALNRANKS"),
    ("PMI_RANK", "PMI_SIZE", "SLURM_LOCALID"),  # srun --mpi=pmi2
    ("SLURM_PROCID", "SLURM_STEP_NUM_TASKS", "SLURM_LOCALID"),
    ("PMI_RANK", "PMI_SIZE"),
)
_SECONDS_TO_EXIT = 5

_watched_pid: int | None = None
has_failed = False


def launch_settings() -> dict[str, str]:
    """The VARIABLES that the launcher gave, known before MPI starts. Empty without a launcher."""
    for names in _SPELLINGS:
        if all(name in os.environ for name in names[:3]):
            pairs = zip(VARIABLES, names, strict=False)
            return {ours: os.environ[theirs] for ours, theirs in pairs if theirs in os.environ}
    return {}


def adopt_launch() -> None:
    """Scripts read RANK to learn whether to call `init_process_group`, so it is set at import."""
    settings = launch_settings()
    if settings and "RANK" not in os.environ:  # With it, this may be a rank's child.
        for name, value in settings.items():
            os.environ.setdefault(name, value)
        # A launcher reads a pipe, whose buffer would show progress late and die with the job.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(line_buffering=True)
        if settings["WORLD_SIZE"] != "1":
            end_job_on_failure()


def fail(reason: str, status: int = 1) -> None:
    """Makes this process, which is exiting, take the whole job with it."""
    global has_failed
    if os.getpid() != _watched_pid or has_failed:
        return
    has_failed = True
    signal.alarm(_SECONDS_TO_EXIT)  # In case a thread or an exit handler blocks.
    sys.stderr.write(f"opsmith: rank {os.environ.get('RANK')} ends the job: {reason}\n")
    sys.stderr.flush()
    time.sleep(0.1)  # A launcher drops the output that it has not forwarded yet.
    if "mpi4py.MPI" in sys.modules:
        from mpi4py.run import set_abort_status

        set_abort_status(status)  # It aborts last of all, once files are flushed.


class _Exit(SystemExit):
    """Exit handlers are not told the status, but the interpreter reads it from here."""

    @property
    def code(self) -> str | int | None:  # type: ignore[override]
        code = super().code
        is_uncaught = sys._getframe().f_back is None
        if is_uncaught and isinstance(code, int) and code:
            fail(f"it exited with status {code}", code % 256 or 1)
        elif is_uncaught and not isinstance(code, int | None):
            fail(str(code))
        return code


def _exit(code: object = None) -> NoReturn:
    raise _Exit() if code is None else _Exit(code)


def notice_uncaught_exception() -> None:
    """For exit handlers, since a library that prints tracebacks may have replaced our hook."""
    at: TracebackType | None = getattr(sys, "last_traceback", None)
    # Test runners and consoles also leave one there, but from below the script's top level.
    if at and at.tb_frame.f_globals.get("__name__") in ("__main__", "runpy"):
        fail(f"{type(sys.last_value).__name__}: {sys.last_value}")


def _die_if_failed_before_mpi() -> None:
    notice_uncaught_exception()
    # MPICH's launcher lets such a process exit, and the others wait for it. It notices a signal.
    if has_failed and "mpi4py.MPI" not in sys.modules:
        sys.stdout.flush()
        signal.raise_signal(signal.SIGKILL)


def end_job_on_failure() -> None:
    """From now on an uncaught exception, or an `exit` with an error, ends every rank."""
    global _watched_pid
    if _watched_pid is not None:
        return
    _watched_pid, print_error = os.getpid(), sys.excepthook

    def report(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
        print_error(kind, error, at)
        fail(f"{kind.__name__}: {error}")

    sys.excepthook, sys.exit = report, _exit
    vars(builtins).update(exit=_exit, quit=_exit)
    atexit.register(_die_if_failed_before_mpi)
