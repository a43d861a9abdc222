"""The handwritten stubs and exports name what is there at run time, and no more."""

import ast
import importlib
from pathlib import Path

import pytest

import opsmith

PACKAGE = Path(opsmith.__file__).parent


def statements(path):
    return ast.parse((PACKAGE / path).read_text()).body


def declared(body):
    names = {
        node.target.id if isinstance(node, ast.AnnAssign) else node.name
        for node in body
        if isinstance(node, ast.AnnAssign | ast.FunctionDef | ast.ClassDef)
    }
    return public(names)


def public(names):
    return {name for name in names if not name.startswith("_")}


def members(path, name):
    return declared(next(n for n in statements(path) if getattr(n, "name", "") == name).body)


@pytest.mark.parametrize("stub", sorted(path.stem for path in PACKAGE.glob("*.pyi")))
def test_a_stub_declares_only_what_exists(stub):
    module = importlib.import_module(f"opsmith.{stub}")
    assert declared(statements(f"{stub}.pyi")) <= set(dir(module))


def test_the_members_of_tensor_are_those_declared():
    handwritten = members("_core.pyi", "Tensor")
    assert handwritten | members("_api/method.pyi", "TensorMethods") == public(dir(opsmith.Tensor))


def test_every_name_of_the_package_is_exported_to_type_checkers():
    imports = ast.walk(ast.parse((PACKAGE / "__init__.py").read_text()))
    aliases = [
        alias
        for node in imports
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if alias.name[0] not in "_*"
    ]
    assert [alias.name for alias in aliases if alias.asname != alias.name] == []
    assert {*opsmith._HOMES, *opsmith._SUBPACKAGES} <= {alias.name for alias in aliases}
    assert all(hasattr(opsmith, alias.name) for alias in aliases)
