"""A save that is killed or runs out of disk leaves the old file, and nothing else."""

import errno
import os
import resource
import signal
import time

import pytest
from stress import in_child, isolated

import opsmith
import opsmith.mxnet as mx
from opsmith import jit, nn

SAVERS = {
    "model.pt": lambda layer, path: opsmith.save(layer.state_dict(), path),
    "old.pt": lambda layer, path: opsmith.save(
        layer.state_dict(), path, _use_new_zipfile_serialization=False
    ),
    "model.safetensors": lambda layer, path: opsmith.save(layer.state_dict(), path),
    "script.pt": lambda layer, path: jit.save(jit.trace(layer, layer.weight[0].detach()), path),
    "model.params": lambda layer, path: mx.nd.save(path, [mx.nd.NDArray(layer.weight.detach())]),
    "symbol.json": lambda layer, path: mx.sym.var("x" * layer.weight.nbytes).save(path),
}


@isolated
def test_a_full_disk_or_a_kill_leaves_the_old_file_and_no_other(tmp_path):
    small, large = nn.Linear(1, 1), nn.Linear(512, 512)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for name, save in SAVERS.items():
        (folder := tmp_path / name).mkdir()
        path = folder / name
        save(large, path)
        whole_bytes = path.stat().st_size
        save(small, path)
        old = path.read_bytes()

        def die_at_the_limit(save=save, path=path):
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # Like SIGKILL, but at a chosen byte.
            save(large, path)

        for room in (0, whole_bytes // 2, whole_bytes - 100):
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
            with pytest.raises(OSError, match=name) as failure:
                save(large, path)
            assert failure.value.errno == errno.EFBIG
            assert in_child(die_at_the_limit) == -signal.SIGXFSZ
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
            assert path.read_bytes() == old and os.listdir(folder) == [name]


@isolated
def test_a_kill_at_any_moment_leaves_a_whole_checkpoint(tmp_path):
    opsmith.save(weights := opsmith.zeros(2**19), tmp_path / "x.pt")
    for attempt in range(10):
        if not (child := os.fork()):
            while True:
                opsmith.save(weights.add_(1), tmp_path / "x.pt")
        time.sleep(0.003 * attempt)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        for path in tmp_path.iterdir():  # A temporary has a name only once it is complete.
            assert opsmith.load(path).unique().shape == (1,)
    assert (tmp_path / "x.pt").exists()
