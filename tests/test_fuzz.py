"""The fuzzers' seeds and Python harnesses, which need neither clang nor atheris."""

import pytest
from fuzz import harnesses, seeds
from fuzz.targets import TARGETS
from test_archive_files import parameters_in
from test_parser_limits import archive

import opsmith
from opsmith.mxnet import _params

IN_PYTHON = [name for name, target in TARGETS.items() if not target.is_native]


@pytest.mark.parametrize("name", TARGETS)
def test_each_target_has_its_sources_seeds_and_words(name):
    target = TARGETS[name]
    assert all(any(seeds.ROOT.glob(pattern)) for pattern in target.sources)
    assert (seeds.ROOT / f"tests/fuzz/{name}.cpp").exists() == target.is_native
    assert 0 < max(map(len, target.seeds())) <= target.most_bytes
    assert seeds.words(target.files).count("\n") > 10


@pytest.mark.parametrize("name", IN_PYTHON)
def test_a_harness_accepts_its_seeds_and_refuses_their_halves(name):
    harness, inputs = getattr(harnesses, name), list(TARGETS[name].seeds())
    # One of our schema's entries is refused if its gradient calls another.
    assert sum(map(harness, inputs)) >= len(inputs) // (2 if name == "schema" else 1)
    assert sum(harness(data[: len(data) // 2]) for data in inputs) < len(inputs) / 2


def test_a_harness_reports_an_error_that_the_loader_only_wrapped(monkeypatch):
    monkeypatch.setattr(_params._Reader, "tensor", lambda self: {}["absent"])
    with pytest.raises(opsmith.mxnet.MXNetError, match="absent"):
        harnesses.params(next(seeds.params()))


def test_the_zip_seeds_are_archives(tmp_path):
    counts = []
    for data in seeds.archive():
        (tmp_path / "seed").write_bytes(data)
        counts.append(len(parameters_in(tmp_path / "seed")))
    assert counts == [4, 4, 0, 0, 3, 3, 3]


def test_all_of_the_written_script_is_lowered():
    module = opsmith.jit.load(archive(seeds.SCRIPT, constants=b"K\1\x85."))
    assert module._instance.missing_ops() == {}
