"""Gradients."""

from opsmith._grad_mode import enable_grad, inference_mode, no_grad, set_grad_enabled

from .anomaly_mode import detect_anomaly, set_detect_anomaly
from .engine import backward, grad
from .function import Function, FunctionCtx
from .gradcheck import GradcheckError, gradcheck, gradgradcheck
from .variable import Variable

__all__ = [
    "Function",
    "FunctionCtx",
    "GradcheckError",
    "Variable",
    "backward",
    "detect_anomaly",
    "enable_grad",
    "grad",
    "gradcheck",
    "gradgradcheck",
    "inference_mode",
    "no_grad",
    "set_detect_anomaly",
    "set_grad_enabled",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import profiler as profiler
else:

    def __getattr__(name):
        if name != "profiler":  # Which is slow to load, and rarely wanted.
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        __import__(f"{__name__}.{name}")
        return globals()[name]
