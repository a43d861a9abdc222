# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/loss.h":
    int atg__mse_loss(Handle*, Handle, Handle, int64_t, Handle)


cdef call__mse_loss(py_self, py_target, py_reduction, py_weight):
    cdef Handle c_self = to_tensor(py_self, "mse_loss(): argument 'input'")
    cdef Handle c_target = to_tensor(py_target, "mse_loss(): argument 'target'")
    cdef int64_t c_reduction = to_choice(py_reduction, ('none', 'mean', 'sum'), (0, 1, 2), "mse_loss(): argument 'reduction'")
    cdef Handle c_weight = NULL if py_weight is None else to_tensor(py_weight, "mse_loss(): argument 'weight'")
    cdef Handle result = NULL
    status = atg__mse_loss(&result, c_self, c_target, c_reduction, c_weight)
    return adopt(status, result)

def functional_mse_loss(input, target, size_average=None, reduce=None, reduction='mean', weight=None):
    return call__mse_loss(input, target, legacy_reduction(size_average, reduce, reduction), weight)

publish("functional", "mse_loss", functional_mse_loss, b"mse_loss(input, target, size_average=None, reduce=None, reduction='mean', weight=None)\n--\n\nThe squared difference between input and target. With `weight`, the mean is a weighted one.")
