"""What a case and a group are."""

from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Shape = int | tuple[int, ...]
LEAST_RATIO = 0.9  # No case may be slower than this, against PyTorch.


@dataclass(frozen=True, slots=True)
class Case:
    """An expression over `lib`, the library under test, its `F`, and the inputs `x`, `y`, `z`."""

    name: str
    expression: str
    shapes: tuple[tuple[int, ...], ...] = ()
    numpy_expression: str | None = None
    dtype: str = "float32"
    positive: bool = False  # Inputs are log-normal, not normal.
    indices: tuple[int, tuple[int, ...]] | None = None  # The bound and shape of the input `i`.
    backward: bool = False  # The gradients of all inputs are computed too.
    trains: str = ""  # A key of `MODELS`. Then `step` is in scope, and autograd is on.
    archive: Path | None = None  # Then `model` and `inputs` are in scope.
    batch: int = 1  # An archive's batch size, or the factor on a trained model's.
    swept: bool = False  # Then it names its inputs from `sweep.INPUTS`.
    random: bool = False  # Then only the result's shape and dtype are compared.
    # Its work, for the cases that are set against the machine's peak.
    flops: int = 0
    bytes_moved: int = 0

    def runs_on(self, library: str) -> bool:
        if library == "onnxruntime":
            return self.archive is not None and self.archive.name.startswith(("resnet18", "minilm"))
        return library != "numpy" or self.numpy_expression is not None


@dataclass(frozen=True, slots=True)
class Group:
    title: str
    targets: dict[str, float]  # By peer: the least geometric mean of its time over ours.
    cases: list[Case] = field(default_factory=list)


def case(
    expression: str,
    *shapes: Shape,
    numpy: str | None = None,
    dtype: str = "float32",
    positive: bool = False,
    indices: tuple[int, tuple[int, ...]] | None = None,
    backward: bool = False,
    flops: int = 0,
    bytes_moved: int = 0,
) -> Case:
    """A case that is named for its expression and shapes."""
    sizes = tuple((shape,) if isinstance(shape, int) else shape for shape in shapes)
    words = [expression.replace("lib.", "").replace("F.", "")]
    words += [f"[{'x'.join(map(str, size))}]" for size in sizes]
    words += [dtype] * (dtype != "float32") + ["+ backward"] * backward
    return Case(
        " ".join(words),
        expression,
        sizes,
        numpy,
        dtype,
        positive,
        indices,
        backward,
        flops=flops,
        bytes_moved=bytes_moved,
    )
