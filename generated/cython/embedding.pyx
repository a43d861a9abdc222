# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/embedding.h":
    int atg_embedding(Handle*, Handle, Handle, int64_t, int, int)
    int atg_embedding_renorm_(Handle*, Handle, Handle, double, double)
    int atg__functional_embedding(Handle*, Handle, Handle, at_number, at_number, double, int, int)
    int atg__functional_embedding_bag(Handle*, Handle, Handle, Handle, at_number, double, int, const char*, int, Handle, int, at_number)
    int atg_one_hot(Handle*, Handle, int64_t)


cdef call_embedding(py_weight, py_indices, py_padding_idx, py_scale_grad_by_freq, py_sparse):
    cdef Handle c_weight = to_tensor(py_weight, "embedding(): argument 'weight'")
    cdef Handle c_indices = to_tensor(py_indices, "embedding(): argument 'indices'")
    cdef int64_t c_padding_idx = to_int(py_padding_idx, "embedding(): argument 'padding_idx'")
    cdef int c_scale_grad_by_freq = to_bool(py_scale_grad_by_freq, "embedding(): argument 'scale_grad_by_freq'")
    cdef int c_sparse = to_bool(py_sparse, "embedding(): argument 'sparse'")
    cdef Handle result = NULL
    status = atg_embedding(&result, c_weight, c_indices, c_padding_idx, c_scale_grad_by_freq, c_sparse)
    return adopt(status, result)

cdef call_embedding_renorm_(py_self, py_indices, py_max_norm, py_norm_type):
    cdef Handle c_self = to_tensor(py_self, "embedding_renorm_(): argument 'input'")
    cdef Handle c_indices = to_tensor(py_indices, "embedding_renorm_(): argument 'indices'")
    cdef double c_max_norm = to_float(py_max_norm, "embedding_renorm_(): argument 'max_norm'")
    cdef double c_norm_type = to_float(py_norm_type, "embedding_renorm_(): argument 'norm_type'")
    cdef Handle result = NULL
    status = atg_embedding_renorm_(&result, c_self, c_indices, c_max_norm, c_norm_type)
    return adopt(status, result)

cdef call__functional_embedding(py_input, py_weight, py_padding_idx, py_max_norm, py_norm_type, py_scale_grad_by_freq, py_sparse):
    cdef Handle c_input = to_tensor(py_input, "embedding(): argument 'input'")
    cdef Handle c_weight = to_tensor(py_weight, "embedding(): argument 'weight'")
    cdef at_number c_padding_idx = at_none() if py_padding_idx is None else at_int(to_int(py_padding_idx, "embedding(): argument 'padding_idx'"))
    cdef at_number c_max_norm = at_none() if py_max_norm is None else at_float(to_float(py_max_norm, "embedding(): argument 'max_norm'"))
    cdef double c_norm_type = to_float(py_norm_type, "embedding(): argument 'norm_type'")
    cdef int c_scale_grad_by_freq = to_bool(py_scale_grad_by_freq, "embedding(): argument 'scale_grad_by_freq'")
    cdef int c_sparse = to_bool(py_sparse, "embedding(): argument 'sparse'")
    cdef Handle result = NULL
    status = atg__functional_embedding(&result, c_input, c_weight, c_padding_idx, c_max_norm, c_norm_type, c_scale_grad_by_freq, c_sparse)
    return adopt(status, result)

cdef call__functional_embedding_bag(py_input, py_weight, py_offsets, py_max_norm, py_norm_type, py_scale_grad_by_freq, py_mode, py_sparse, py_per_sample_weights, py_include_last_offset, py_padding_idx):
    cdef Handle c_input = to_tensor(py_input, "embedding_bag(): argument 'input'")
    cdef Handle c_weight = to_tensor(py_weight, "embedding_bag(): argument 'weight'")
    cdef Handle c_offsets = NULL if py_offsets is None else to_tensor(py_offsets, "embedding_bag(): argument 'offsets'")
    cdef at_number c_max_norm = at_none() if py_max_norm is None else at_float(to_float(py_max_norm, "embedding_bag(): argument 'max_norm'"))
    cdef double c_norm_type = to_float(py_norm_type, "embedding_bag(): argument 'norm_type'")
    cdef int c_scale_grad_by_freq = to_bool(py_scale_grad_by_freq, "embedding_bag(): argument 'scale_grad_by_freq'")
    cdef const char* c_mode = to_text(py_mode, "embedding_bag(): argument 'mode'")
    cdef int c_sparse = to_bool(py_sparse, "embedding_bag(): argument 'sparse'")
    cdef Handle c_per_sample_weights = NULL if py_per_sample_weights is None else to_tensor(py_per_sample_weights, "embedding_bag(): argument 'per_sample_weights'")
    cdef int c_include_last_offset = to_bool(py_include_last_offset, "embedding_bag(): argument 'include_last_offset'")
    cdef at_number c_padding_idx = at_none() if py_padding_idx is None else at_int(to_int(py_padding_idx, "embedding_bag(): argument 'padding_idx'"))
    cdef Handle result = NULL
    status = atg__functional_embedding_bag(&result, c_input, c_weight, c_offsets, c_max_norm, c_norm_type, c_scale_grad_by_freq, c_mode, c_sparse, c_per_sample_weights, c_include_last_offset, c_padding_idx)
    return adopt(status, result)

cdef call_one_hot(py_self, py_num_classes):
    cdef Handle c_self = to_tensor(py_self, "one_hot(): argument 'input'")
    cdef int64_t c_num_classes = to_int(py_num_classes, "one_hot(): argument 'num_classes'")
    cdef Handle result = NULL
    status = atg_one_hot(&result, c_self, c_num_classes)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False, sparse=False):
        return call_embedding(weight, indices, padding_idx, scale_grad_by_freq, sparse)

    @staticmethod
    def embedding_renorm_(input, indices, max_norm, norm_type):
        return call_embedding_renorm_(input, indices, max_norm, norm_type)

cdef class _functional:
    @staticmethod
    def embedding(input, weight, padding_idx=None, max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False):
        return call__functional_embedding(input, weight, padding_idx, max_norm, norm_type, scale_grad_by_freq, sparse)

    @staticmethod
    def embedding_bag(input, weight, offsets=None, max_norm=None, norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None, include_last_offset=False, padding_idx=None):
        return call__functional_embedding_bag(input, weight, offsets, max_norm, norm_type, scale_grad_by_freq, mode, sparse, per_sample_weights, include_last_offset, padding_idx)

    @staticmethod
    def one_hot(input, num_classes=-1):
        return call_one_hot(input, num_classes)

publish("function", "embedding", (<object>_function).embedding, b'embedding(weight, indices, padding_idx=-1, scale_grad_by_freq=False, sparse=False)\n--\n\nThe rows of `weight` that `indices` name. Row `padding_idx` gets no gradient.')
publish("function", "embedding_renorm_", (<object>_function).embedding_renorm_, b'embedding_renorm_(input, indices, max_norm, norm_type)\n--\n\nOf the rows that `indices` name, scales those whose norm exceeds `max_norm` down to it, unseen by autograd.')
publish("functional", "embedding", (<object>_functional).embedding, b'embedding(input, weight, padding_idx=None, max_norm=None, norm_type=2.0, scale_grad_by_freq=False, sparse=False)\n--\n\nThe rows of `weight` that `input` names. Row `padding_idx` gets no gradient. With `max_norm`, longer rows among them are first scaled down, in `weight` itself.')
publish("functional", "embedding_bag", (<object>_functional).embedding_bag, b'embedding_bag(input, weight, offsets=None, max_norm=None, norm_type=2, scale_grad_by_freq=False, mode=\'mean\', sparse=False, per_sample_weights=None, include_last_offset=False, padding_idx=None)\n--\n\nThe "sum", "mean" or "max" of each bag of rows of `weight`. A bag is a row of a matrix `input`, or the stretch of a vector `input` that starts at one of `offsets`. An empty bag gives zeros, and `padding_idx` is left out.')
publish("functional", "one_hot", (<object>_functional).one_hot, b"one_hot(input, num_classes=-1)\n--\n\nAdds a last dimension that is 1 at each element's value and 0 elsewhere. By default it is just long enough.")
