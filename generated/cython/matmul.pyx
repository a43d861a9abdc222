# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/matmul.h":
    int atg_mm(Handle*, Handle, Handle)
    int atg_mm_out(Handle*, Handle, Handle, Handle)
    int atg_addmm(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_addmm_(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_addmm_out(Handle*, Handle, Handle, Handle, Handle, at_number, at_number)
    int atg_bmm(Handle*, Handle, Handle)
    int atg_bmm_out(Handle*, Handle, Handle, Handle)
    int atg_baddbmm(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_baddbmm_(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_baddbmm_out(Handle*, Handle, Handle, Handle, Handle, at_number, at_number)
    int atg_addbmm(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_addbmm_(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_addbmm_out(Handle*, Handle, Handle, Handle, Handle, at_number, at_number)
    int atg_addmv(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_addmv_(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_addmv_out(Handle*, Handle, Handle, Handle, Handle, at_number, at_number)
    int atg_addr(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_addr_(Handle*, Handle, Handle, Handle, at_number, at_number)
    int atg_addr_out(Handle*, Handle, Handle, Handle, Handle, at_number, at_number)
    int atg_mv(Handle*, Handle, Handle)
    int atg_mv_out(Handle*, Handle, Handle, Handle)
    int atg_dot(Handle*, Handle, Handle)
    int atg_dot_out(Handle*, Handle, Handle, Handle)
    int atg_vdot(Handle*, Handle, Handle)
    int atg_vdot_out(Handle*, Handle, Handle, Handle)
    int atg_outer(Handle*, Handle, Handle)
    int atg_outer_out(Handle*, Handle, Handle, Handle)
    int atg_matmul(Handle*, Handle, Handle)
    int atg_matmul_out(Handle*, Handle, Handle, Handle)
    int atg_linear(Handle*, Handle, Handle, Handle)


cdef call_mm(py_self, py_mat2, out):
    cdef Handle c_self = to_tensor(py_self, "mm(): argument 'input'")
    cdef Handle c_mat2 = to_tensor(py_mat2, "mm(): argument 'mat2'")
    cdef Handle result = NULL
    if out is None:
        status = atg_mm(&result, c_self, c_mat2)
    else:
        status = atg_mm_out(&result, to_tensor(out, "mm(): argument 'out'"), c_self, c_mat2)
    return adopt(status, result)

cdef call_addmm(py_self, py_mat1, py_mat2, py_beta, py_alpha, out):
    cdef Handle c_self = to_tensor(py_self, "addmm(): argument 'input'")
    cdef Handle c_mat1 = to_tensor(py_mat1, "addmm(): argument 'mat1'")
    cdef Handle c_mat2 = to_tensor(py_mat2, "addmm(): argument 'mat2'")
    cdef at_number c_beta = to_scalar(py_beta, "addmm(): argument 'beta'")
    cdef at_number c_alpha = to_scalar(py_alpha, "addmm(): argument 'alpha'")
    cdef Handle result = NULL
    if out is None:
        status = atg_addmm(&result, c_self, c_mat1, c_mat2, c_beta, c_alpha)
    elif out is IN_PLACE:
        status = atg_addmm_(&result, c_self, c_mat1, c_mat2, c_beta, c_alpha)
    else:
        status = atg_addmm_out(&result, to_tensor(out, "addmm(): argument 'out'"), c_self, c_mat1, c_mat2, c_beta, c_alpha)
    return adopt(status, result)

cdef call_bmm(py_self, py_mat2, out):
    cdef Handle c_self = to_tensor(py_self, "bmm(): argument 'input'")
    cdef Handle c_mat2 = to_tensor(py_mat2, "bmm(): argument 'mat2'")
    cdef Handle result = NULL
    if out is None:
        status = atg_bmm(&result, c_self, c_mat2)
    else:
        status = atg_bmm_out(&result, to_tensor(out, "bmm(): argument 'out'"), c_self, c_mat2)
    return adopt(status, result)

cdef call_baddbmm(py_self, py_batch1, py_batch2, py_beta, py_alpha, out):
    cdef Handle c_self = to_tensor(py_self, "baddbmm(): argument 'input'")
    cdef Handle c_batch1 = to_tensor(py_batch1, "baddbmm(): argument 'batch1'")
    cdef Handle c_batch2 = to_tensor(py_batch2, "baddbmm(): argument 'batch2'")
    cdef at_number c_beta = to_scalar(py_beta, "baddbmm(): argument 'beta'")
    cdef at_number c_alpha = to_scalar(py_alpha, "baddbmm(): argument 'alpha'")
    cdef Handle result = NULL
    if out is None:
        status = atg_baddbmm(&result, c_self, c_batch1, c_batch2, c_beta, c_alpha)
    elif out is IN_PLACE:
        status = atg_baddbmm_(&result, c_self, c_batch1, c_batch2, c_beta, c_alpha)
    else:
        status = atg_baddbmm_out(&result, to_tensor(out, "baddbmm(): argument 'out'"), c_self, c_batch1, c_batch2, c_beta, c_alpha)
    return adopt(status, result)

cdef call_addbmm(py_self, py_batch1, py_batch2, py_beta, py_alpha, out):
    cdef Handle c_self = to_tensor(py_self, "addbmm(): argument 'input'")
    cdef Handle c_batch1 = to_tensor(py_batch1, "addbmm(): argument 'batch1'")
    cdef Handle c_batch2 = to_tensor(py_batch2, "addbmm(): argument 'batch2'")
    cdef at_number c_beta = to_scalar(py_beta, "addbmm(): argument 'beta'")
    cdef at_number c_alpha = to_scalar(py_alpha, "addbmm(): argument 'alpha'")
    cdef Handle result = NULL
    if out is None:
        status = atg_addbmm(&result, c_self, c_batch1, c_batch2, c_beta, c_alpha)
    elif out is IN_PLACE:
        status = atg_addbmm_(&result, c_self, c_batch1, c_batch2, c_beta, c_alpha)
    else:
        status = atg_addbmm_out(&result, to_tensor(out, "addbmm(): argument 'out'"), c_self, c_batch1, c_batch2, c_beta, c_alpha)
    return adopt(status, result)

cdef call_addmv(py_self, py_mat, py_vec, py_beta, py_alpha, out):
    cdef Handle c_self = to_tensor(py_self, "addmv(): argument 'input'")
    cdef Handle c_mat = to_tensor(py_mat, "addmv(): argument 'mat'")
    cdef Handle c_vec = to_tensor(py_vec, "addmv(): argument 'vec'")
    cdef at_number c_beta = to_scalar(py_beta, "addmv(): argument 'beta'")
    cdef at_number c_alpha = to_scalar(py_alpha, "addmv(): argument 'alpha'")
    cdef Handle result = NULL
    if out is None:
        status = atg_addmv(&result, c_self, c_mat, c_vec, c_beta, c_alpha)
    elif out is IN_PLACE:
        status = atg_addmv_(&result, c_self, c_mat, c_vec, c_beta, c_alpha)
    else:
        status = atg_addmv_out(&result, to_tensor(out, "addmv(): argument 'out'"), c_self, c_mat, c_vec, c_beta, c_alpha)
    return adopt(status, result)

cdef call_addr(py_self, py_vec1, py_vec2, py_beta, py_alpha, out):
    cdef Handle c_self = to_tensor(py_self, "addr(): argument 'input'")
    cdef Handle c_vec1 = to_tensor(py_vec1, "addr(): argument 'vec1'")
    cdef Handle c_vec2 = to_tensor(py_vec2, "addr(): argument 'vec2'")
    cdef at_number c_beta = to_scalar(py_beta, "addr(): argument 'beta'")
    cdef at_number c_alpha = to_scalar(py_alpha, "addr(): argument 'alpha'")
    cdef Handle result = NULL
    if out is None:
        status = atg_addr(&result, c_self, c_vec1, c_vec2, c_beta, c_alpha)
    elif out is IN_PLACE:
        status = atg_addr_(&result, c_self, c_vec1, c_vec2, c_beta, c_alpha)
    else:
        status = atg_addr_out(&result, to_tensor(out, "addr(): argument 'out'"), c_self, c_vec1, c_vec2, c_beta, c_alpha)
    return adopt(status, result)

cdef call_mv(py_self, py_vec, out):
    cdef Handle c_self = to_tensor(py_self, "mv(): argument 'input'")
    cdef Handle c_vec = to_tensor(py_vec, "mv(): argument 'vec'")
    cdef Handle result = NULL
    if out is None:
        status = atg_mv(&result, c_self, c_vec)
    else:
        status = atg_mv_out(&result, to_tensor(out, "mv(): argument 'out'"), c_self, c_vec)
    return adopt(status, result)

cdef call_dot(py_self, py_tensor, out):
    cdef Handle c_self = to_tensor(py_self, "dot(): argument 'input'")
    cdef Handle c_tensor = to_tensor(py_tensor, "dot(): argument 'tensor'")
    cdef Handle result = NULL
    if out is None:
        status = atg_dot(&result, c_self, c_tensor)
    else:
        status = atg_dot_out(&result, to_tensor(out, "dot(): argument 'out'"), c_self, c_tensor)
    return adopt(status, result)

cdef call_vdot(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "vdot(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "vdot(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_vdot(&result, c_self, c_other)
    else:
        status = atg_vdot_out(&result, to_tensor(out, "vdot(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef call_outer(py_self, py_vec2, out):
    cdef Handle c_self = to_tensor(py_self, "outer(): argument 'input'")
    cdef Handle c_vec2 = to_tensor(py_vec2, "outer(): argument 'vec2'")
    cdef Handle result = NULL
    if out is None:
        status = atg_outer(&result, c_self, c_vec2)
    else:
        status = atg_outer_out(&result, to_tensor(out, "outer(): argument 'out'"), c_self, c_vec2)
    return adopt(status, result)

cdef call_matmul(py_self, py_other, out):
    cdef Handle c_self = to_tensor(py_self, "matmul(): argument 'input'")
    cdef Handle c_other = to_tensor(py_other, "matmul(): argument 'other'")
    cdef Handle result = NULL
    if out is None:
        status = atg_matmul(&result, c_self, c_other)
    else:
        status = atg_matmul_out(&result, to_tensor(out, "matmul(): argument 'out'"), c_self, c_other)
    return adopt(status, result)

cdef operator_matmul(left, right, out):
    if not (is_tensor(left) and is_tensor(right)):
        return NotImplemented
    if out is not None:
        return NotImplemented
    return call_matmul(left, right, out)

publish_operator("matmul", operator_matmul)

cdef call_linear(py_input, py_weight, py_bias):
    cdef Handle c_input = to_tensor(py_input, "linear(): argument 'input'")
    cdef Handle c_weight = to_tensor(py_weight, "linear(): argument 'weight'")
    cdef Handle c_bias = NULL if py_bias is None else to_tensor(py_bias, "linear(): argument 'bias'")
    cdef Handle result = NULL
    status = atg_linear(&result, c_input, c_weight, c_bias)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def mm(input, mat2, *, out=None):
        return call_mm(input, mat2, out)

    @staticmethod
    def addmm(input, mat1, mat2, *, beta=1, alpha=1, out=None):
        return call_addmm(input, mat1, mat2, beta, alpha, out)

    @staticmethod
    def bmm(input, mat2, *, out=None):
        return call_bmm(input, mat2, out)

    @staticmethod
    def baddbmm(input, batch1, batch2, *, beta=1, alpha=1, out=None):
        return call_baddbmm(input, batch1, batch2, beta, alpha, out)

    @staticmethod
    def addbmm(input, batch1, batch2, *, beta=1, alpha=1, out=None):
        return call_addbmm(input, batch1, batch2, beta, alpha, out)

    @staticmethod
    def addmv(input, mat, vec, *, beta=1, alpha=1, out=None):
        return call_addmv(input, mat, vec, beta, alpha, out)

    @staticmethod
    def addr(input, vec1, vec2, *, beta=1, alpha=1, out=None):
        return call_addr(input, vec1, vec2, beta, alpha, out)

    @staticmethod
    def mv(input, vec, *, out=None):
        return call_mv(input, vec, out)

    @staticmethod
    def dot(input, tensor, *, out=None):
        return call_dot(input, tensor, out)

    @staticmethod
    def vdot(input, other, *, out=None):
        return call_vdot(input, other, out)

    @staticmethod
    def outer(input, vec2, *, out=None):
        return call_outer(input, vec2, out)

    @staticmethod
    def matmul(input, other, *, out=None):
        return call_matmul(input, other, out)

cdef class _functional:
    @staticmethod
    def linear(input, weight, bias=None):
        return call_linear(input, weight, bias)

cdef class _method(Tensor):
    def mm(self, mat2):
        return call_mm(self, mat2, None)

    def addmm(self, mat1, mat2, *, beta=1, alpha=1):
        return call_addmm(self, mat1, mat2, beta, alpha, None)

    def addmm_(self, mat1, mat2, *, beta=1, alpha=1):
        return call_addmm(self, mat1, mat2, beta, alpha, IN_PLACE)

    def bmm(self, mat2):
        return call_bmm(self, mat2, None)

    def baddbmm(self, batch1, batch2, *, beta=1, alpha=1):
        return call_baddbmm(self, batch1, batch2, beta, alpha, None)

    def baddbmm_(self, batch1, batch2, *, beta=1, alpha=1):
        return call_baddbmm(self, batch1, batch2, beta, alpha, IN_PLACE)

    def addbmm(self, batch1, batch2, *, beta=1, alpha=1):
        return call_addbmm(self, batch1, batch2, beta, alpha, None)

    def addbmm_(self, batch1, batch2, *, beta=1, alpha=1):
        return call_addbmm(self, batch1, batch2, beta, alpha, IN_PLACE)

    def addmv(self, mat, vec, *, beta=1, alpha=1):
        return call_addmv(self, mat, vec, beta, alpha, None)

    def addmv_(self, mat, vec, *, beta=1, alpha=1):
        return call_addmv(self, mat, vec, beta, alpha, IN_PLACE)

    def addr(self, vec1, vec2, *, beta=1, alpha=1):
        return call_addr(self, vec1, vec2, beta, alpha, None)

    def addr_(self, vec1, vec2, *, beta=1, alpha=1):
        return call_addr(self, vec1, vec2, beta, alpha, IN_PLACE)

    def mv(self, vec):
        return call_mv(self, vec, None)

    def dot(self, tensor):
        return call_dot(self, tensor, None)

    def vdot(self, other):
        return call_vdot(self, other, None)

    def outer(self, vec2):
        return call_outer(self, vec2, None)

    def matmul(self, other):
        return call_matmul(self, other, None)

publish("function", "mm", (<object>_function).mm, b'mm(input, mat2, *, out=None)\n--\n\nThe product of two matrices.')
publish("method", "mm", (<object>_method).mm, b'mm($self, mat2)\n--\n\nThe product of two matrices.')
publish("function", "addmm", (<object>_function).addmm, b'addmm(input, mat1, mat2, *, beta=1, alpha=1, out=None)\n--\n\n`beta * input + alpha * (mat1 @ mat2)`. With a `beta` of 0, `input` is not read.')
publish("method", "addmm", (<object>_method).addmm, b'addmm($self, mat1, mat2, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * (mat1 @ mat2)`. With a `beta` of 0, `input` is not read.')
publish("method", "addmm_", (<object>_method).addmm_, b'addmm_($self, mat1, mat2, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * (mat1 @ mat2)`. With a `beta` of 0, `input` is not read. Works in place.')
publish("function", "bmm", (<object>_function).bmm, b'bmm(input, mat2, *, out=None)\n--\n\nThe products of two batches of matrices.')
publish("method", "bmm", (<object>_method).bmm, b'bmm($self, mat2)\n--\n\nThe products of two batches of matrices.')
publish("function", "baddbmm", (<object>_function).baddbmm, b'baddbmm(input, batch1, batch2, *, beta=1, alpha=1, out=None)\n--\n\n`beta * input + alpha * (batch1 @ batch2)`. With a `beta` of 0, `input` is not read.')
publish("method", "baddbmm", (<object>_method).baddbmm, b'baddbmm($self, batch1, batch2, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * (batch1 @ batch2)`. With a `beta` of 0, `input` is not read.')
publish("method", "baddbmm_", (<object>_method).baddbmm_, b'baddbmm_($self, batch1, batch2, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * (batch1 @ batch2)`. With a `beta` of 0, `input` is not read. Works in place.')
publish("function", "addbmm", (<object>_function).addbmm, b'addbmm(input, batch1, batch2, *, beta=1, alpha=1, out=None)\n--\n\n`beta * input + alpha * (batch1 @ batch2).sum(0)`. With a `beta` of 0, `input` is not read.')
publish("method", "addbmm", (<object>_method).addbmm, b'addbmm($self, batch1, batch2, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * (batch1 @ batch2).sum(0)`. With a `beta` of 0, `input` is not read.')
publish("method", "addbmm_", (<object>_method).addbmm_, b'addbmm_($self, batch1, batch2, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * (batch1 @ batch2).sum(0)`. With a `beta` of 0, `input` is not read. Works in place.')
publish("function", "addmv", (<object>_function).addmv, b'addmv(input, mat, vec, *, beta=1, alpha=1, out=None)\n--\n\n`beta * input + alpha * (mat @ vec)`. With a `beta` of 0, `input` is not read.')
publish("method", "addmv", (<object>_method).addmv, b'addmv($self, mat, vec, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * (mat @ vec)`. With a `beta` of 0, `input` is not read.')
publish("method", "addmv_", (<object>_method).addmv_, b'addmv_($self, mat, vec, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * (mat @ vec)`. With a `beta` of 0, `input` is not read. Works in place.')
publish("function", "addr", (<object>_function).addr, b'addr(input, vec1, vec2, *, beta=1, alpha=1, out=None)\n--\n\n`beta * input + alpha * outer(vec1, vec2)`. With a `beta` of 0, `input` is not read.')
publish("method", "addr", (<object>_method).addr, b'addr($self, vec1, vec2, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * outer(vec1, vec2)`. With a `beta` of 0, `input` is not read.')
publish("method", "addr_", (<object>_method).addr_, b'addr_($self, vec1, vec2, *, beta=1, alpha=1)\n--\n\n`beta * input + alpha * outer(vec1, vec2)`. With a `beta` of 0, `input` is not read. Works in place.')
publish("function", "mv", (<object>_function).mv, b'mv(input, vec, *, out=None)\n--\n\nThe product of a matrix and a vector.')
publish("method", "mv", (<object>_method).mv, b'mv($self, vec)\n--\n\nThe product of a matrix and a vector.')
publish("function", "dot", (<object>_function).dot, b'dot(input, tensor, *, out=None)\n--\n\nThe inner product of two vectors.')
publish("method", "dot", (<object>_method).dot, b'dot($self, tensor)\n--\n\nThe inner product of two vectors.')
publish("function", "vdot", (<object>_function).vdot, b'vdot(input, other, *, out=None)\n--\n\n`dot`, since no dtype is complex.')
publish("method", "vdot", (<object>_method).vdot, b'vdot($self, other)\n--\n\n`dot`, since no dtype is complex.')
publish("function", "outer", (<object>_function).outer, b'outer(input, vec2, *, out=None)\n--\n\nThe product of every pair of elements of two vectors.')
publish("function", "ger", (<object>_function).outer, b'ger(input, vec2, *, out=None)\n--\n\nThe product of every pair of elements of two vectors.')
publish("method", "outer", (<object>_method).outer, b'outer($self, vec2)\n--\n\nThe product of every pair of elements of two vectors.')
publish("method", "ger", (<object>_method).outer, b'ger($self, vec2)\n--\n\nThe product of every pair of elements of two vectors.')
publish("function", "matmul", (<object>_function).matmul, b'matmul(input, other, *, out=None)\n--\n\nThe product of vectors, matrices or batches of matrices, which broadcast.')
publish("linalg", "matmul", (<object>_function).matmul, b'matmul(input, other, *, out=None)\n--\n\nThe product of vectors, matrices or batches of matrices, which broadcast.')
publish("method", "matmul", (<object>_method).matmul, b'matmul($self, other)\n--\n\nThe product of vectors, matrices or batches of matrices, which broadcast.')
publish("functional", "linear", (<object>_functional).linear, b'linear(input, weight, bias=None)\n--\n\n`input @ weight.T + bias`.')
