"""The jobs of scripts/soak run, and it notices each kind of leak."""

import os
import threading

import pytest
import soak
from stress import isolated

import opsmith

pytestmark = pytest.mark.uninstrumented("measures memory")


@isolated
def test_every_job_runs(tmp_path):
    work = soak.Work(tmp_path)
    jobs = [getattr(work, name) for name in dir(work) if name.startswith("do_")]
    assert not {"descriptors", "threads"} & set(soak.soak(jobs, 0, samples=8))


@isolated
def test_planted_leaks_are_named():
    def leak():
        kept.append(opsmith.ones(2**22) + opsmith.empty(2**22))
        kept.append(opsmith.empty(2**24))
        kept.extend([opsmith.ones(200)] for _ in range(1000))
        kept.append(os.dup(1))
        threading.Thread(target=threading.Event().wait, daemon=True).start()

    kept = []
    assert soak.soak([lambda: opsmith.ones(2**22) * 2], 0, samples=8) == []
    assert soak.soak([leak], 0, samples=8) == list(soak.ALLOWANCES)
