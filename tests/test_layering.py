"""The Python package's imports go one way. test_include_layers.py does the same for C++."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import opsmith

ROOT = Path(__file__).parents[1]
# The parts of Tensor and the bindings of the C ABI. They alone may import each other.
TENSOR = (
    "_core _capi _parts _ops _api _autograd _backward _grad_mode _convert _protocols _printing "
    "_copying _legacy _cuda _dlpack _files _optim _packed_rnn _script _paths return_types"
)
# Lowest first. Each of the package's modules and subpackages imports only from earlier lines.
LAYERS = (
    TENSOR,
    "_integers _limits _shapes _products _default_device _drawing _nested _random_states "
    "random registry linalg special",
    "_extension amp backends image profiler",
    "cuda",
    "_numerics accelerator autograd distributed distributions",
    "nn",
    "_compile jit optim serialization utils",
    "mxnet",
    "_commands",
    "__main__",
)
HEIGHTS = {part: height for height, layer in enumerate(LAYERS) for part in layer.split()}
CYTHON_USE = re.compile(
    r'(?:^\s*(?:from|import) opsmith\.|(?:rare|python_half)\("|modules\["opsmith"\]\.)(\w+)', re.M
)


def name_of(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return ".".join(part for part in parts if part not in ("src", "__init__"))


SOURCES = [
    path
    for folder in ("src/opsmith", "codegen")
    for path in sorted((ROOT / folder).rglob("*.p[xy]*"))
    if path.suffix in (".py", ".pyi", ".pyx", ".pxd", ".pxi")
]
MODULES = {name_of(path) for path in SOURCES}


def python_uses(text, package):
    """Each dotted name that it imports or reads from `opsmith`, and whether it does so at run time.

    Imports inside functions count, and so do attributes, through which subpackages load lazily.
    """
    aliases, pending = set(), [(ast.parse(text), True)]
    for node, runs in pending:  # Breadth first, so a module's imports come before their uses.
        match node:
            case ast.Import(names):
                aliases |= {name.asname or name.name for name in names if name.name == "opsmith"}
                yield from ((name.name, runs) for name in names)
            case ast.ImportFrom(module, names, level):
                base = package.rsplit(".", level - 1)[0] if level else None
                yield from ((".".join(filter(None, (base, module, x.name))), runs) for x in names)
            case ast.Attribute(ast.Name(owner), name) if owner in aliases:
                yield f"opsmith.{name}", runs
            case ast.If(ast.Name("TYPE_CHECKING"), body, orelse):
                pending += [(child, False) for child in body] + [(child, runs) for child in orelse]
            case _:
                pending += [(child, runs) for child in ast.iter_child_nodes(node)]


def home_of(name):
    """The module that a dotted name lies in. The package itself stands for the tensor layer."""
    package, _, member = name.partition(".")
    if package == "opsmith" and member in opsmith._HOMES:
        return f"opsmith.{opsmith._HOMES[member]}"
    while name not in MODULES and "." in name:
        name = name.rpartition(".")[0]
    return "opsmith._core" if name == "opsmith" else name


@cache
def imports():
    """(importer, imported, whether at run time), within the package and the generator."""
    found = set()
    for path in set(SOURCES) - {ROOT / "src/opsmith/__init__.py"}:  # Which names every layer.
        text = path.read_text("utf-8")
        if path.suffix in (".py", ".pyi"):
            uses = python_uses(text, name_of(path.with_name("__init__.py")))
        else:
            uses = ((f"opsmith.{name}", True) for name in CYTHON_USE.findall(text))
        found |= {(name_of(path), home_of(x), runs and path.suffix != ".pyi") for x, runs in uses}
    return sorted(edge for edge in found if edge[1] in MODULES and edge[0] != edge[1])


def part_of(module):
    return module.split(".")[1] if module.startswith("opsmith.") else None


def test_every_part_has_a_layer():
    assert set(HEIGHTS) == set(filter(None, map(part_of, MODULES)))


def test_no_part_imports_from_its_own_layer_or_a_higher_one():
    faults = [
        f"{importer} -> {imported}"
        for importer, imported, runs in imports()
        if runs or imported != "opsmith.nn.common_types"  # Aliases of the tensor layer's types.
        if (user := part_of(importer)) and (used := part_of(imported)) != user
        if used is None or HEIGHTS[used] >= max(HEIGHTS[user], 1)
    ]
    assert faults == []


def test_the_generator_never_imports_the_package():
    assert [edge for edge in imports() if edge[0].startswith("codegen") and part_of(edge[1])] == []


def test_above_the_tensor_layer_no_modules_form_a_cycle():
    graph = TopologicalSorter()
    for importer, imported, runs in imports():
        if runs and HEIGHTS.get(part_of(importer)) != 0:
            graph.add(importer, imported)
    order = list(graph.static_order())  # Its CycleError lists the modules.
    assert order.index("opsmith.nn.modules.module") < order.index("opsmith.jit._objects")


def test_hidden_imports_are_seen():
    text = """
import opsmith as ops
if TYPE_CHECKING:
    from ..optim import SGD
def late():
    from . import init
    return ops.jit.trace, ops.save
"""
    uses = {home_of(name): runs for name, runs in python_uses(text, "opsmith.nn")}
    lazy = dict.fromkeys(("opsmith.nn.init", "opsmith.jit", "opsmith.serialization"), True)
    assert uses == {"opsmith._core": True, "opsmith.optim": False} | lazy
