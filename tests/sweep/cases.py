"""One hostile call: how a seed makes it, how it runs, and what counts as a fault."""

import functools
import importlib
import random
import re
from dataclasses import dataclass, replace

import numpy as np
from c_library import LIBRARY, Handle
from samples import OPS, Constant, Fixed, accepts, evaluate, flatten

import opsmith
import opsmith.autograd
from codegen.model import Argument, Binding, Op

from . import c_calls
from .mutations import FORMATS, map_operands, mutate, operands
from .operands import FLOATS, Memory, Operand

BY_NAME = {op.full_name: op for op in OPS}  # An op is slow to hash.
CLEAR_ERRORS = (RuntimeError, ValueError, IndexError, TypeError, MemoryError, OverflowError)
INTERNAL = re.compile(r"std::|vector::|basic_string|bad_|_M_|unknown exception|without a message")


@dataclass(frozen=True)
class Case:
    op: Op
    suffix: str  # Of the C symbol: "", "_" or "_out".
    binding: Binding | None  # None for the C ABI.
    given: dict
    from_start: bool
    order: int  # Of the derivatives taken.
    twice: bool  # It is run again amid other bytes, and must give the same result.

    def __str__(self):
        name = f"{self.binding.namespace} {self.binding.name}" if self.binding else self.symbol
        text = ", ".join(f"{key}={value!a}" for key, value in self.given.items())
        return re.sub(r"(.{1,40}?)\1{8,}", r"\1\1...", f"{name}({text})")

    @property
    def symbol(self):
        return f"atg_{self.op.stem}{self.suffix}"


def to_operands(value, grad=True):
    if isinstance(value, Fixed):
        return to_operands(value.array, grad=False)
    if isinstance(value, list | tuple):
        return [to_operands(item) for item in value]
    if isinstance(value, np.ndarray):
        return Operand(value.dtype.name, value.shape, value, grad=grad and value.dtype.kind == "f")
    return value


def realize(value, memory):
    if isinstance(value, dict):
        return {name: realize(item, memory) for name, item in value.items()}
    if isinstance(value, list):
        return [realize(item, memory) for item in value]
    return memory.tensor(value) if isinstance(value, Operand) else value


@functools.cache
def valid_call(name, sample):
    """A value for every argument, `out` included, and the names that the sample gives."""
    op = BY_NAME[name]
    spelled = evaluate(op, sample)
    given = {}
    for argument in op.arguments:
        if argument.type == "Options":
            given |= {"dtype": spelled.get("dtype"), "device": None}
            continue
        value = spelled.get(argument.name, argument.default and argument.default.value)
        if argument.type.startswith(("int[]", "float[]")) and isinstance(value, int | float):
            value = [value] * max(argument.length, 1)
        elif argument.type.startswith("MemoryFormat") and isinstance(value, int):
            value = Constant(FORMATS[value])
        elif argument.type.startswith("ScalarType") and isinstance(value, int):
            value = Constant(c_calls.DTYPE_NAMES[value])
        elif argument.type.startswith("float") and isinstance(value, int):
            value = float(value)
        given[argument.name] = to_operands(value)
    if op.has_out:
        results = c_calls.call(op, "", realize(given, Memory()))
        outs = [Operand(*c_calls.describe(result), np.zeros(1)) for result in results]
        given["out"] = outs if op.result_count > 1 else outs[0]
    return given, set(spelled)


def make_case(op, seed, index):
    rng = random.Random(f"{seed} {op.full_name} {index}")
    valid, spelled = valid_call(op.full_name, rng.choice(op.samples))
    suffix = rng.choice(["", ""] + ["_"] * op.has_inplace + ["_out"] * op.has_out)
    arguments = [argument for argument in op.arguments if argument.type != "Options"]
    if len(arguments) < len(op.arguments):
        arguments += [Argument("dtype", "ScalarType?"), Argument("device", "Device?")]
    if suffix == "_out":
        arguments.append(Argument("out", "Tensor[]" if op.result_count > 1 else "Tensor"))

    dtype = rng.choice((*FLOATS, "float32", "float32", "float64"))
    grad = rng.random() < (0.05 if suffix == "_out" else 0.6)
    start = map_operands(
        {argument.name: valid[argument.name] for argument in arguments},
        lambda x: replace(x, dtype=dtype, grad=x.grad and grad) if x.dtype == "float64" else x,
    )
    given = mutate(rng, arguments, start)
    if grad or rng.random() < 0.3:  # A leaf cannot be written to, nor foreign memory resized.
        written = targets(op, suffix, given)
        given = map_operands(given, lambda x: replace(x, owned=True) if x in written else x)

    changed = {name for name in given if given[name] != valid[name]}
    said = {name: given[name] for name in given if name in spelled | changed}
    bindings = [
        binding
        for binding in op.bindings
        if binding.in_place == (suffix == "_") and accepts(op, binding, said)
    ]
    binding = rng.choice(bindings) if bindings and rng.random() < 0.5 else None
    twice = rng.random() < 0.3 and not op.is_random and not op.signature.is_view
    return Case(op, suffix, binding, given, rng.random() < 0.3, rng.choice((1, 1, 2)), twice)


def targets(op, suffix, given):
    if suffix == "_" or op.signature.mutates:
        return operands([given[op.arguments[0].name], given.get("out")])
    return operands(given.get("out"))


def side_targets(given):
    """What PyTorch's signatures write to without saying so."""
    names = [name for name in given if name.startswith("running_")]
    names += ["weight"] * (given.get("max_norm") is not None)
    return operands([given.get(name) for name in names])


def call_python(binding, given):
    args, kwargs = [], {}
    for parameter in binding.parameters:
        argument = parameter.argument
        name = argument.name if argument else parameter.name
        if name not in given:
            if not parameter.default:
                kwargs[name] = True  # As `as_tuple`, which picks the overload.
            continue
        value = given[name]
        if isinstance(value, Constant):
            value = getattr(opsmith, value.name)
        elif name == "out" and isinstance(value, list):
            value = tuple(value)
        elif argument and type(value) is int:
            value = {code: word for word, code in argument.choices}.get(value, value)
        if parameter.keyword_only or kwargs or len(args) < binding.parameters.index(parameter):
            kwargs[parameter.name] = value
        else:
            args.append(value)
    is_method = binding.namespace == "method"
    home = (
        opsmith.Tensor
        if is_method
        else importlib.import_module(f"opsmith._api.{binding.namespace}")
    )
    return getattr(home, binding.name)(*args, **kwargs)


def differentiate(roots, leaves, create_graph):
    seeds = [root.detach() for root in roots]
    return opsmith.autograd.grad(roots, leaves, seeds, create_graph=create_graph, allow_unused=True)


def read(case, results, leaves):
    """The bytes of the results, then of the gradients sent back through them, order by order."""
    found = []
    for orders_left in range(case.order, -1, -1):
        roots = []
        for result in flatten(results)[:9]:
            if not isinstance(result, opsmith.Tensor | Handle):
                continue
            found.append(c_calls.contents(handle := c_calls.handle(result)))
            if found[-1] is not None and LIBRARY.at_requires_grad(handle):
                roots.append(result)
        if not (roots and leaves and orders_left):
            break
        backward = differentiate if case.binding else c_calls.differentiate
        results = backward(roots, leaves, orders_left > 1)
    return found


def blames(op, message):
    """Whether the message names the op, by any of its names."""
    names = {op.name, *(binding.name for binding in op.bindings)}
    named = set(re.findall(r"(\w+)(?:\(|: |' for )", message))
    return {name.strip("_") for name in names} & {name.strip("_") for name in named}


def attempt(case, filler):
    """All that the case gives, which is None if the op refuses, and the fault if there is one."""
    memory = Memory(case.from_start, filler)
    given = realize(case.given, memory)
    leaves = [x for x in memory.tensors.values() if x.requires_grad]
    memory.remember()
    opsmith.manual_seed(0)
    found = fault = None
    try:
        if case.binding:
            results = call_python(case.binding, given)
        else:
            results = c_calls.call(case.op, case.suffix, given)
        found = []
        found += read(case, results, leaves)
    except Exception as error:
        message, stage = str(error), "" if found is None else " in backward"
        # In a backward pass, the name is that of a node, which a composite does not share.
        named = re.match(r"\w+: ", message) if stage else blames(case.op, message)
        if not named or INTERNAL.search(message) or not isinstance(error, CLEAR_ERRORS):
            fault = f"unclear {type(error).__name__}{stage}: {message[:300]!a}"
    if damaged := memory.damage(
        targets(case.op, case.suffix, case.given) + side_targets(case.given)
    ):
        fault = f"changed {damaged}"
    return found, fault


def run_case(case):
    """Whether the op gave a result, and the fault if there is one. Raises Unbuildable."""
    found, fault = attempt(case, filler=1)
    if found and not fault and case.twice:
        # Spoil the blocks that the results will be given, as well as the gaps in the inputs.
        spoiled = [opsmith.full([len(x)], 123, dtype=opsmith.uint8) for x in found * 3 if x]
        del spoiled
        again, fault = attempt(case, filler=0)
        if again and again != found:
            fault = "the result depends on memory that is not part of the arguments"
    return found is not None, fault
