"""The fuzzers, by name."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from . import seeds


class Target(NamedTuple):
    seeds: Callable[[], Iterable[bytes]]
    # Patterns from the repository's root, for the files whose coverage guides it. C++ files get a
    # harness `<name>.cpp`, and Python files the function `<name>` of harnesses.py.
    sources: tuple[str, ...]
    most_bytes: int = 4096
    is_json: bool = False

    @property
    def files(self):
        return [path for pattern in self.sources for path in sorted(seeds.ROOT.glob(pattern))]

    @property
    def is_native(self):
        return self.sources[0].endswith(".cpp")


def _cpp(*names):
    return tuple(f"src/{name}.cpp" for name in (*names, "core/ivalue", "core/tensor"))


def _in(folder, *names):
    return tuple(f"{folder}/{name}.py" for name in names)


_FILES, _MXNET = "src/opsmith/serialization", "src/opsmith/mxnet"
_UNPICKLER = "formats/pickle_load", "formats/pickle_tensor"
_SCRIPT = [f"formats/script_{part}" for part in ("syntax", "lowering", "program", "module")]
_SCHEMA = "signature", "source", "schema", "samples", "bindings", "gradients", "names"
TARGETS = {
    "zip": Target(
        seeds.archive, _cpp("formats/zip", "formats/file_*", "formats/archive*", *_UNPICKLER), 8192
    ),
    "pickle": Target(
        seeds.archive_pickle, _cpp(*_UNPICKLER, "formats/pickle_save", "formats/script_program")
    ),
    "script": Target(
        seeds.script, _cpp(*_SCRIPT, "formats/pickle_load", "graph/interpreter", "graph/types")
    ),
    "registry": Target(seeds.registry_texts, _cpp("registry/coerce"), 1024),
    "image": Target(
        seeds.image,
        _cpp("formats/image", "formats/image_bmp", "formats/image_tga", "formats/file_*"),
    ),
    "checkpoint": Target(
        seeds.checkpoint,
        _in(_FILES, "_unpickler", "_builders", "_arrays", "_checkpoint", "_placement"),
    ),
    "safetensors": Target(seeds.safetensors, _in(_FILES, "_safetensors")),
    "params": Target(seeds.params, _in(_MXNET, "_params")),
    "symbol": Target(
        seeds.symbol, _in(_MXNET, "_json", "_call", "_attributes", "_graph"), is_json=True
    ),
    "attributes": Target(seeds.attributes, _in(_MXNET, "_attributes", "_call", "_dtypes"), 1024),
    "schema": Target(seeds.schema, _in("codegen", *_SCHEMA)),
}
