"""Each C++ folder includes only itself and the folders below it, as docs/architecture.md says."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# From the bottom up. The CUDA back end is a library of its own, which nothing else includes.
SHARED = ["core", "autograd", "ops", "optim"]
ORDERS = ([*SHARED, "cpu", "registry", "graph", "formats", "capi"], [*SHARED, "cuda"])
MAY_INCLUDE = {layer: order[: i + 1] for order in ORDERS for i, layer in enumerate(order)}
# The layers of the generated code, by its folder and by how its headers are spelled.
GENERATED = {"c": "capi", "cpp": "ops", "cuda": "cuda"}
SPELLED = {"op": "ops", "kernels": "cuda", "opsmith": "capi"}


def layer_of(path):
    top, folder = path.relative_to(ROOT).parts[:2]
    if top == "src":
        return folder
    return "cpu" if path.name.endswith(".simd.cpp") else GENERATED[folder]


def included_layers(text):
    """Angle brackets are for the system's headers, unless they name a folder of ours."""
    for opening, folder in re.findall(r'^\s*#\s*include\s*(["<])([^/">]+)/', text, re.MULTILINE):
        if opening == '"' or folder in MAY_INCLUDE or folder in SPELLED:
            yield SPELLED.get(folder, folder)


@pytest.fixture(scope="module")
def sources():
    """All C++ but the Python package's, where a build also puts copies of the headers."""
    folders = [*(ROOT / "src").iterdir(), *(ROOT / "generated").iterdir()]
    return [
        path
        for folder in folders
        if folder != ROOT / "src/opsmith"
        for path in folder.rglob("*")
        if path.suffix in (".h", ".cpp", ".cu")
    ]


def test_every_folder_has_a_place_in_the_order(sources):
    assert {layer_of(path) for path in sources} == set(MAY_INCLUDE)


def test_no_file_includes_a_layer_above_its_own(sources):
    upward = [
        f"{path.relative_to(ROOT)} includes {layer}"
        for path in sources
        for layer in included_layers(path.read_text())
        if layer not in MAY_INCLUDE[layer_of(path)]
    ]
    assert upward == []


def test_the_documented_order_is_this_one():
    text = (ROOT / "docs/architecture.md").read_text()
    for order in ORDERS:
        assert " < ".join(order) in text


def test_includes_are_read_in_every_spelling():
    text = (
        '#include "op/add.h"\n # include <graph/graph.h>\n#include <sys/mman.h>\n#include "../a.h"'
    )
    assert list(included_layers(text)) == ["ops", "graph", ".."]
