"""Runs one Python harness under atheris: `python -m fuzz.guided NAME [libFuzzer's arguments]`."""

import difflib
import gc
import sys
import types
import warnings
from functools import partial

import atheris

from opsmith.mxnet import _attributes

from . import harnesses
from .mutators import mutate_json
from .targets import TARGETS


def instrument(paths):
    """Only the parser's own functions, as anything else would slow it and mislead it."""
    unseen = set(names := {str(path) for path in paths})
    for value in gc.get_objects():
        if type(value) is types.FunctionType and value.__code__.co_filename in names:
            unseen.discard(value.__code__.co_filename)
            atheris.instrument_func(value)
    assert not unseen, f"the harness does not import {unseen}"


def any_match(word, valid, n):
    """Finding the nearest word is Python's work, and would take most of the time."""
    return list(valid)[: len(word) % 2]


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # Python and NumPy warn of old spellings, without end.
    difflib.get_close_matches = _attributes.get_close_matches = any_match
    target = TARGETS[name := sys.argv.pop(1)]
    harness = getattr(harnesses, name)
    for seed in target.seeds():  # Some modules are imported on first use.
        harness(seed)
    instrument(target.files)
    # `Mutate` is replaced once fuzzing starts, so it is looked up late.
    mutate = partial(mutate_json, lambda data, most: atheris.Mutate(data, most))
    mutator = {"custom_mutator": mutate} if target.is_json else {}
    atheris.Setup(sys.argv, harness, **mutator)
    atheris.Fuzz()
