"""Jobs under mpiexec. The checks that run on the ranks are in ranks/, many to a launch."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache

import pytest
from projects import ROOT

import opsmith
import opsmith.distributed as dist
from opsmith import _autograd

MPIEXEC = shutil.which("mpiexec", path=f"{sys.prefix}/bin:{os.environ['PATH']}")
needs_mpi = pytest.mark.skipif(not (MPIEXEC and dist.is_available()), reason="MPI is not installed")


def launch(ranks, *arguments, cwd=None):
    """No ranks means no launcher."""
    environment = {name: x for name, x in os.environ.items() if not name.endswith("_NUM_THREADS")}
    environment.pop("PYTHONUNBUFFERED", None)
    environment |= {"PYTHONPATH": str(ROOT / "src"), "OPENBLAS_NUM_THREADS": "1"}
    launcher = [MPIEXEC, "-n", str(ranks)] if ranks else []
    command = ["timeout", "-k", "5", "120", *launcher, sys.executable, *map(str, arguments)]
    job = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert job.returncode != 124, f"the job hung:\n{job.stdout}{job.stderr}"
    return job


@cache
def run_checks(script, ranks):
    return launch(ranks, ROOT / "tests/ranks" / script)


def checks_of(script, *rank_counts):
    names = re.findall(r"^def (check_\w+)", (ROOT / "tests/ranks" / script).read_text(), re.M)
    return [(script, ranks, name) for ranks in rank_counts for name in [*names, "exit"]]


@needs_mpi
@pytest.mark.parametrize(
    "script, ranks, check", checks_of("collectives.py", 0, 3) + checks_of("training.py", 0, 2, 4)
)
def test_on_every_rank(script, ranks, check):
    job = run_checks(script, ranks)
    assert job.returncode == 0 if check == "exit" else f"passed {check}\n" in job.stdout, job.stderr


START = "dist.init_process_group()\n"
ASLEEP = "time.sleep(1000)"
OWN_HOOK = "sys.excepthook = lambda *_: None\n"
FAILURES = {
    "exception": (START, "raise KeyError('lost')", ASLEEP, "rank 1 ends the job: KeyError: 'lost'"),
    "exception before MPI": ("", "raise KeyError('early')", START, "KeyError: 'early'"),
    "status": (START, "sys.exit(3)", ASLEEP, "rank 1 ends the job: it exited with status 3"),
    "builtin exit": (START, "exit('no data')", ASLEEP, "rank 1 ends the job: no data"),
    "own hook": (START + OWN_HOOK, "{}[7]", ASLEEP, "rank 1 ends the job: KeyError: 7"),
    "own hook before MPI": (OWN_HOOK, "{}[7]", START, "rank 1 ends the job: KeyError: 7"),
    "exit from a collective": (START, "pass", "dist.barrier()", "barrier: rank 1 has exited"),
    "exit from a message": (START, "pass", "dist.recv(opsmith.ones(1))", "recv: rank 1 has exited"),
    "exit from a new group": (
        START,
        "pass",
        "dist.new_group(use_local_synchronization=True)",
        "new_group: rank 1 has exited",
    ),
    "exit from a new start": (
        START + "dist.destroy_process_group()\n",
        "pass",
        START,
        "init_process_group: rank 1 has exited",
    ),
    "an error that no one waits for": (
        START + "work = dist.all_reduce(opsmith.ones(2 + dist.get_rank()), async_op=True)\n"
        "while not work.is_completed(): time.sleep(0.01)\n",
        "pass",
        "pass",
        "ends the job: all_reduce: the ranks' calls do not match",
    ),
}
IMPORTS = "import datetime, os, sys, time, opsmith, opsmith.distributed as dist\n"


@needs_mpi
@pytest.mark.parametrize("case", FAILURES)
def test_one_ranks_failure_ends_the_job_with_its_message(case):
    start, failure, other, message = FAILURES[case]
    job = launch(2, "-c", f"{IMPORTS}{start}if os.environ['RANK'] == '1': {failure}\nelse: {other}")
    assert job.returncode != 0
    assert message in job.stderr


@needs_mpi
def test_what_the_other_ranks_printed_survives_a_failure():
    program = f"print('step 1'); dist.barrier()\n1 / 0 if dist.get_rank() else {ASLEEP}"
    assert launch(2, "-c", IMPORTS + START + program).stdout.count("step 1") == 2


@pytest.mark.parametrize(
    "given",
    [
        "PMI_RANK=5 PMI_SIZE=8 SLURM_PROCID=5 SLURM_STEP_NUM_TASKS=8 SLURM_LOCALID=1",
        "PMI_RANK=5 PMI_SIZE=8 MPI_LOCALRANKID=1 SLURM_PROCID=0 SLURM_LOCALID=0",
        "SLURM_PROCID=5 SLURM_STEP_NUM_TASKS=8 SLURM_LOCALID=1",
    ],
)
def test_each_launchers_variables_give_the_local_rank(monkeypatch, given):
    monkeypatch.setattr(os, "environ", dict(pair.split("=") for pair in given.split()))
    assert dist._launcher.launch_settings() == {"RANK": "5", "WORLD_SIZE": "8", "LOCAL_RANK": "1"}


@needs_mpi
def test_a_rank_that_never_joins_does_not_hang_the_other():
    program = "dist._groups._LEAST_START_SECONDS, limit = 0, datetime.timedelta(seconds=0.5)\n"
    program += "if os.environ['RANK'] == '0': print('waiting', flush=True); "
    job = launch(2, "-c", f"{IMPORTS}{program}dist.init_process_group(timeout=limit)")
    assert job.returncode != 0 and "waiting" in job.stdout


@needs_mpi
def test_a_rank_may_go_on_alone_and_catch_an_exit():
    program = "try: sys.exit(2)\nexcept SystemExit as error: assert error.code == 2\n"
    program += "if dist.get_rank() == 0: time.sleep(1.3); print('done')\nsys.exit(0)"
    job = launch(2, "-c", IMPORTS + START + program)
    assert (job.returncode, job.stdout, job.stderr) == (0, "done\n", "")


KILL_AT_STEP = """
import itertools, os, runpy, sys, opsmith
steps, step = itertools.count(1), opsmith.optim.AdamW.step
def dying(self):
    if next(steps) == 58 and os.environ["RANK"] == "1":
        os.kill(os.getpid(), 9)
    step(self)
opsmith.optim.AdamW.step = dying
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@needs_mpi
def test_a_killed_rank_ends_the_example_which_resumes_with_nothing_lost(tmp_path):
    example = [ROOT / "examples/distributed.py", "--epochs", 3, "--checkpoint"]
    whole = launch(3, *example, "whole.pt", cwd=tmp_path)
    assert float(re.search(r"accuracy: (.*)%", whole.stdout)[1]) > 90, whole.stderr
    assert launch(3, "-c", KILL_AT_STEP, *example, "cut.pt", cwd=tmp_path).returncode != 0
    assert "resuming after step 50 of 129" in launch(3, *example, "cut.pt", cwd=tmp_path).stdout
    expected, resumed = (opsmith.load(tmp_path / name) for name in ("whole.pt", "cut.pt"))
    assert resumed["step"] == 129
    assert all(opsmith.equal(x, resumed["model"][name]) for name, x in expected["model"].items())


@needs_mpi
def test_the_example_does_not_resume_into_another_schedule(tmp_path):
    example = [ROOT / "examples/distributed.py", "--epochs"]
    assert launch(0, *example, 1, cwd=tmp_path).returncode == 0
    assert "from a run with --epochs 1" in launch(0, *example, 2, cwd=tmp_path).stderr


def test_the_sampler_names_bad_arguments_and_never_drops_new_samples():
    make, samples = opsmith.utils.data.DistributedSampler, [*range(4)]
    with pytest.raises(TypeError, match="DistributedSampler: seed must be an integer"):
        make(samples, 2, 0, seed=None)
    with pytest.raises(TypeError, match="DistributedSampler: a list_iterator has no length"):
        make(iter(samples), 2, 0)
    sampler = make(samples, 2, 0, shuffle=False)
    with pytest.raises(TypeError, match="DistributedSampler: epoch must be an integer"):
        sampler.set_epoch(0.5)
    samples.append(4)
    with pytest.raises(RuntimeError, match="now has 5 samples"):
        list(sampler)
    sampler.num_samples, sampler.total_size = 3, 6
    assert list(sampler) == [0, 2, 4]


def test_refusals_that_come_before_mpi_starts(monkeypatch):
    with pytest.raises(ValueError, match="backend must be one of"):
        dist.init_process_group("glue")
    with pytest.raises(TypeError, match="timedelta"):
        dist.init_process_group(timeout=5)
    with pytest.raises(NotImplementedError, match="store"):
        dist.init_process_group(store=object())
    with pytest.raises(ValueError, match="call init_process_group first"):
        opsmith.nn.parallel.DistributedDataParallel(opsmith.nn.Linear(1, 1))
    with pytest.raises(ValueError, match="call init_process_group first"):
        opsmith.utils.data.DistributedSampler(range(4))
    monkeypatch.setenv("TORCHELASTIC_RUN_ID", "none")
    with pytest.raises(RuntimeError, match=r"torchrun .*mpiexec"):
        dist.init_process_group()
    assert "mpi4py.MPI" not in sys.modules


def test_callbacks_run_when_the_outermost_pass_ends():
    x, events = opsmith.ones((), requires_grad=True), []
    x.register_hook(lambda _: _autograd.after_backward(lambda ok: events.append((ok, x.grad))))
    outer, inner = opsmith.ones((), requires_grad=True), 2 * x
    outer.register_hook(lambda _: inner.backward() or events.append("inner pass"))
    outer.backward()
    assert events == ["inner pass", (True, 2)]
    x.register_hook(lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        x.backward()
    assert events[2:] == [(False, 2)]
    with pytest.raises(RuntimeError, match="no backward pass"):
        _autograd.after_backward(print)
