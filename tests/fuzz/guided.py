"""Runs one Python harness under atheris: `python -m fuzz.guided NAME [libFuzzer's arguments]`."""

import importlib
import sys
import types
import warnings

import atheris

from . import harnesses
from .seeds import ROOT
from .targets import TARGETS


def instrument(path):
    """Only the parser's own functions, as anything else would slow it and mislead it."""
    parts = path.relative_to(ROOT).with_suffix("").parts
    module = importlib.import_module(".".join(parts[parts[0] == "src" :]))
    members = [*vars(module).values()]
    members += [m for owner in members if isinstance(owner, type) for m in vars(owner).values()]
    for function in dict.fromkeys(m for m in members if isinstance(m, types.FunctionType)):
        if function.__code__.co_filename == module.__file__:
            atheris.instrument_func(function)


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # Python and NumPy warn of old spellings, without end.
    name = sys.argv.pop(1)
    for path in TARGETS[name].files:
        instrument(path)
    atheris.Setup(sys.argv, getattr(harnesses, name))
    atheris.Fuzz()
