"""A small, fast, typed tensor library with PyTorch's API."""

# ruff: noqa: F401, F403
# mypy: implicit-reexport
from . import _ops
from ._api.function import *
from ._autograd import is_grad_enabled, is_inference_mode_enabled
from ._convert import as_tensor, from_numpy, tensor
from ._core import (
    Generator,
    Size,
    Tensor,
    bfloat16,
    bool,
    channels_last,
    channels_last_3d,
    contiguous_format,
    default_generator,
    device,
    dtype,
    float16,
    float32,
    float64,
    get_cpu_isa,
    get_default_dtype,
    get_num_threads,
    int8,
    int16,
    int32,
    int64,
    layout,
    manual_seed,
    memory_format,
    preserve_format,
    promote_types,
    set_default_dtype,
    set_num_threads,
    strided,
    uint8,
)
from ._core import _result_dtype as result_type
from ._grad_mode import enable_grad, inference_mode, no_grad, set_grad_enabled
from ._paths import get_include, get_library_dir

__version__ = "0.1.0"

half, float, double = float16, float32, float64
short, int, long = int16, int32, int64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import autograd, linalg, nn, optim, return_types, special
    from ._printing import set_printoptions
else:
    # What a program may never use loads when it is first asked for: a subpackage, or a name in one.
    _SUBPACKAGES = ("autograd", "linalg", "nn", "optim", "return_types", "special")
    _HOMES = {"set_printoptions": "_printing"}

    def __getattr__(name):
        if name in _SUBPACKAGES:
            __import__(f"{__name__}.{name}")
        elif name in _HOMES:
            globals()[name] = getattr(__import__(_HOMES[name], globals(), level=1), name)
        else:
            raise AttributeError(f"module 'opsmith' has no attribute '{name}'")
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *_SUBPACKAGES, *_HOMES})
