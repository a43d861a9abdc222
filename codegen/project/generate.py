"""A project's generated files, from the same templates as ours."""

from __future__ import annotations

from collections.abc import Iterator

from .. import overloads
from ..generate import Output, family_outputs, rendered, update
from ..handwritten import Handwritten
from ..model import Family
from ..schema import read_schema
from ..source import Origin, SchemaError
from .names import OPSMITH
from .settings import Project

HEADERS = OPSMITH / "include/cpp"


def _check(family: Family, ours: frozenset[str]) -> None:
    for op in family.ops:
        if (HEADERS / "ops" / f"{family.name}.h").exists():
            cause = f"opsmith has a header ops/{family.name}.h; rename the family"
            raise SchemaError(Origin(op.origin.path, 1), cause)
        if op.name in ours or f"{op.name}_" in ours or op.name.removesuffix("_") in ours:
            raise SchemaError(
                op.origin, f"opsmith has an op named '{op.name}'; choose another name"
            )
        if op.operator or any(binding.namespace != "function" for binding in op.bindings):
            cause = "a project's ops are functions of its package: expose function, inplace and out"
            raise SchemaError(op.origin, cause)


def _outputs(
    project: Project, families: tuple[Family, ...], ours: frozenset[str]
) -> Iterator[Output]:
    ops = [op for family in families for op in family.ops]
    for family in families:
        _check(family, ours)
        yield from family_outputs(family, project.root, ours | {op.name for op in ops})
    functions = sorted(overloads.callables(ops), key=lambda function: function.name)
    stubs: dict[str, object] = {"namespace": "function", "functions": functions, "ops": ops}
    yield "package/__init__.pyi", "stubs.pyi", stubs
    tuples = sorted(overloads.named_tuples(ops).items())
    yield "package/return_types.pyi", "return_types.pyi", {"tuples": tuples}
    loader: dict[str, object] = {
        "fingerprint": (OPSMITH / "include/fingerprint").read_text("ascii"),
        "names": sorted({op.name for op in ops}),
        "modules": [family.name for family in families if any(op.bindings for op in family.ops)],
    }
    yield "schema.json", "schema.json", {}
    yield "package/__init__.py", "project_loader.py", loader


def generate_project(project: Project) -> tuple[Family, ...]:
    handwritten = Handwritten(project.root, OPSMITH)
    families = read_schema(project.root / "schema", handwritten)
    outputs = _outputs(project, families, handwritten.library_ops)
    update(project.root, rendered(project.root, outputs, project.package))
    return families
