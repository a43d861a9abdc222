"""Renders the schema and brings `generated/` in line with it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

import jinja2

from . import emit_c, emit_cpp, emit_cuda, emit_cython, emit_rust, emit_stubs, overloads
from .json_schema import json_schema
from .manifest import write_changed
from .model import NAMESPACES, Family
from .mxnet import emit as emit_mxnet
from .schema import read_schema
from .source import Origin

PREFIXES = {
    "function": "opsmith.", "method": "Tensor.", "functional": "opsmith.nn.functional.",
    "linalg": "opsmith.linalg.", "special": "opsmith.special.",
}  # fmt: skip


Output = tuple[str, str, dict[str, object]]  # A file's path, template and variables.


def family_outputs(family: Family, root: Path, names: frozenset[str]) -> Iterator[Output]:
    """`names` are those of all the ops that its gradients may call."""
    has_header = (root / "src/ops" / f"{family.name}.h").exists()
    context: dict[str, object] = {"family": family, "op_names": names, "has_header": has_header}
    yield f"c/opsmith/{family.name}.h", "c_header.h", context
    yield f"c/{family.name}.cpp", "c_wrappers.cpp", context
    yield f"cpp/{family.name}.cpp", "entries.cpp", context
    if any(map(emit_cpp.loop_table, family.ops)):
        yield f"cpp/{family.name}.simd.cpp", "loops.cpp", context
    if source := emit_cuda.source_name(family):
        yield f"cuda/{source}", "cuda_rows.cu", context
    if any(map(emit_cuda.hook, family.ops)):
        yield f"cuda/kernels/{family.name}.h", "cuda_header.h", context
    if any(op.bindings for op in family.ops):
        yield f"cython/{family.name}.pyx", "bindings.pyx", context
        yield f"docs/{family.name}.md", "reference.md", context | {"prefixes": PREFIXES}
    for name in dict.fromkeys(op.name for op in family.ops):
        yield (
            f"cpp/op/{name}.h",
            "op_header.h",
            {"ops": [op for op in family.ops if op.name == name]},
        )


def _outputs(families: tuple[Family, ...], root: Path) -> Iterator[Output]:
    ops = [op for family in families for op in family.ops]
    for family in families:
        yield from family_outputs(family, root, frozenset(op.name for op in ops))
    handwritten = sorted(path.stem for path in root.glob("src/capi/opsmith/*.h"))
    yield "c/opsmith.h", "umbrella.h", {"families": families, "handwritten": handwritten}
    yield from emit_mxnet.outputs(root)
    yield "schema.json", "schema.json", {}
    yield "rust/c_generated.rs", "declarations.rs", {"families": families}
    yield "docs/cuda.md", "cuda_reference.md", {"families": families}
    yield (
        "cython/families.py",
        "families.py",
        {"families": [f for f in families if any(op.bindings for op in f.ops)]},
    )
    functions = sorted(overloads.callables(ops), key=lambda function: function.name)
    for namespace in NAMESPACES:
        own = [function for function in functions if function.namespace == namespace]
        yield (
            f"stubs/{namespace}.pyi",
            "stubs.pyi",
            {"namespace": namespace, "functions": own, "ops": ops},
        )
    tuples = overloads.named_tuples(ops)
    yield "stubs/return_types.pyi", "return_types.pyi", {"tuples": sorted(tuples.items())}


def rendered(root: Path, outputs: Iterable[Output], package: str | None = None) -> dict[Path, str]:
    """`package` is that of a user's project, whose compiler errors are to point at its schema."""

    def line_of(origin: Origin) -> str:
        return (
            f"#line {origin.line} {emit_cpp.string_literal(str(origin.path))}\n" if package else ""
        )

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {
        "c": emit_c, "cpp": emit_cpp, "cython": emit_cython, "stubs": emit_stubs,
        "cuda": emit_cuda, "rust": emit_rust, "mxnet": emit_mxnet, "overloads": overloads,
        "package": package, "line_of": line_of, "json_schema": json_schema,
        "banner": "Generated from the op schema. Edit that and run "
        + ("opsmith build." if package else "scripts/generate."),
    }  # fmt: skip
    return {
        root / "generated" / path: environment.get_template(f"{template}.j2").render(context)
        for path, template, context in outputs
    }


def render(root: Path) -> dict[Path, str]:
    """The text of every file that belongs under `root/generated`."""
    return rendered(root, _outputs(read_schema(root / "schema"), root))


def generate(root: Path, *, write: bool = True) -> list[Path]:
    return update(root, render(root), write=write)


def update(root: Path, texts: dict[Path, str], *, write: bool = True) -> list[Path]:
    """Returns the files that were stale. The rest keep their times, and are not rebuilt."""
    wanted = {path: text.encode() for path, text in texts.items()}
    present = {
        path
        for path in (root / "generated").rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    changed = [
        path for path, data in wanted.items() if path not in present or path.read_bytes() != data
    ]
    orphans = present - wanted.keys()
    if write:
        write_changed({path: wanted[path] for path in changed})
        for path in orphans:
            path.unlink()
    return sorted([*changed, *orphans])
