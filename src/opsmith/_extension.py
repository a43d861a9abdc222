"""Loads a project's compiled ops. Those built for any version call `load`, so it cannot change."""

from __future__ import annotations

import os
import sys
from types import ModuleType

from . import registry
from ._core import published
from ._paths import get_include, get_library_dir


def load(
    module: str, file: str, fingerprint: str, ops: list[str], families: list[str]
) -> dict[str, object]:
    """Returns its functions by name."""
    package = module.rpartition(".")[0]
    with open(os.path.join(get_include(), "fingerprint"), encoding="ascii") as ours:
        if ours.read() != fingerprint:
            raise ImportError(
                f"{package} was built for another version of opsmith; run `opsmith build` in its "
                "project, or install it again"
            )
    key = f"package {package}"
    if key not in published:  # Or this is a reload.
        if taken := sorted({*ops} & {*registry.names()}):
            raise ImportError(f"{package}: an op named '{taken[0]}' is loaded already")
        for family in families:
            __import__(f"{module}.{family}")
        # Under the project's name, so that unpickling a named result imports the project.
        results = sys.modules[f"{module}.return_types"] = ModuleType(f"{module}.return_types")
        for name in published["return_types"].keys() & ops:
            vars(results)[name] = published["return_types"][name]
            vars(results)[name].__module__ = results.__name__
        on_gpu = os.path.join(os.path.dirname(file), f"lib{package}_cuda.so")
        ours_on_gpu = os.path.join(get_library_dir(), "libopsmith_cuda.so")
        back_end = os.environ.get("OPSMITH_CUDA_LIBRARY") or ours_on_gpu
        if os.path.exists(on_gpu) and os.path.exists(back_end):
            import ctypes

            ctypes.CDLL(back_end), ctypes.CDLL(on_gpu)  # Neither starts CUDA.
    return published.setdefault(key, {})
