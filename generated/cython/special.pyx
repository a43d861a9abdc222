# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/special.h":
    int atg_erf(Handle*, Handle)
    int atg_erf_(Handle*, Handle)
    int atg_erf_out(Handle*, Handle, Handle)
    int atg_erfc(Handle*, Handle)
    int atg_erfc_(Handle*, Handle)
    int atg_erfc_out(Handle*, Handle, Handle)
    int atg_erfinv(Handle*, Handle)
    int atg_erfinv_(Handle*, Handle)
    int atg_erfinv_out(Handle*, Handle, Handle)
    int atg_lgamma(Handle*, Handle)
    int atg_lgamma_(Handle*, Handle)
    int atg_lgamma_out(Handle*, Handle, Handle)
    int atg_digamma(Handle*, Handle)
    int atg_digamma_(Handle*, Handle)
    int atg_digamma_out(Handle*, Handle, Handle)
    int atg_special_psi(Handle*, Handle)
    int atg_special_psi_out(Handle*, Handle, Handle)
    int atg_polygamma(Handle*, int64_t, Handle)
    int atg_polygamma_out(Handle*, Handle, int64_t, Handle)
    int atg_sinc(Handle*, Handle)
    int atg_sinc_(Handle*, Handle)
    int atg_sinc_out(Handle*, Handle, Handle)
    int atg_logit(Handle*, Handle, at_number)
    int atg_logit_(Handle*, Handle, at_number)
    int atg_logit_out(Handle*, Handle, Handle, at_number)


cdef call_erf(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "erf(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_erf(&result, c_self)
    elif out is IN_PLACE:
        status = atg_erf_(&result, c_self)
    else:
        status = atg_erf_out(&result, to_tensor(out, "erf(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_erfc(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "erfc(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_erfc(&result, c_self)
    elif out is IN_PLACE:
        status = atg_erfc_(&result, c_self)
    else:
        status = atg_erfc_out(&result, to_tensor(out, "erfc(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_erfinv(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "erfinv(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_erfinv(&result, c_self)
    elif out is IN_PLACE:
        status = atg_erfinv_(&result, c_self)
    else:
        status = atg_erfinv_out(&result, to_tensor(out, "erfinv(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_lgamma(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "lgamma(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_lgamma(&result, c_self)
    elif out is IN_PLACE:
        status = atg_lgamma_(&result, c_self)
    else:
        status = atg_lgamma_out(&result, to_tensor(out, "lgamma(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_digamma(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "digamma(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_digamma(&result, c_self)
    elif out is IN_PLACE:
        status = atg_digamma_(&result, c_self)
    else:
        status = atg_digamma_out(&result, to_tensor(out, "digamma(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_special_psi(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "psi(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_special_psi(&result, c_self)
    else:
        status = atg_special_psi_out(&result, to_tensor(out, "special_psi(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_polygamma(py_n, py_self, out):
    cdef int64_t c_n = to_int(py_n, "polygamma(): argument 'n'")
    cdef Handle c_self = to_tensor(py_self, "polygamma(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_polygamma(&result, c_n, c_self)
    else:
        status = atg_polygamma_out(&result, to_tensor(out, "polygamma(): argument 'out'"), c_n, c_self)
    return adopt(status, result)

cdef call_sinc(py_self, out):
    cdef Handle c_self = to_tensor(py_self, "sinc(): argument 'input'")
    cdef Handle result = NULL
    if out is None:
        status = atg_sinc(&result, c_self)
    elif out is IN_PLACE:
        status = atg_sinc_(&result, c_self)
    else:
        status = atg_sinc_out(&result, to_tensor(out, "sinc(): argument 'out'"), c_self)
    return adopt(status, result)

cdef call_logit(py_self, py_eps, out):
    cdef Handle c_self = to_tensor(py_self, "logit(): argument 'input'")
    cdef at_number c_eps = at_none() if py_eps is None else at_float(to_float(py_eps, "logit(): argument 'eps'"))
    cdef Handle result = NULL
    if out is None:
        status = atg_logit(&result, c_self, c_eps)
    elif out is IN_PLACE:
        status = atg_logit_(&result, c_self, c_eps)
    else:
        status = atg_logit_out(&result, to_tensor(out, "logit(): argument 'out'"), c_self, c_eps)
    return adopt(status, result)

cdef class _function:
    @staticmethod
    def erf(input, *, out=None):
        return call_erf(input, out)

    @staticmethod
    def erfc(input, *, out=None):
        return call_erfc(input, out)

    @staticmethod
    def erfinv(input, *, out=None):
        return call_erfinv(input, out)

    @staticmethod
    def lgamma(input, *, out=None):
        return call_lgamma(input, out)

    @staticmethod
    def digamma(input, *, out=None):
        return call_digamma(input, out)

    @staticmethod
    def polygamma(n, input, *, out=None):
        return call_polygamma(n, input, out)

    @staticmethod
    def sinc(input, *, out=None):
        return call_sinc(input, out)

    @staticmethod
    def logit(input, eps=None, *, out=None):
        return call_logit(input, eps, out)

cdef class _method(Tensor):
    def erf(self):
        return call_erf(self, None)

    def erf_(self):
        return call_erf(self, IN_PLACE)

    def erfc(self):
        return call_erfc(self, None)

    def erfc_(self):
        return call_erfc(self, IN_PLACE)

    def erfinv(self):
        return call_erfinv(self, None)

    def erfinv_(self):
        return call_erfinv(self, IN_PLACE)

    def lgamma(self):
        return call_lgamma(self, None)

    def lgamma_(self):
        return call_lgamma(self, IN_PLACE)

    def digamma(self):
        return call_digamma(self, None)

    def digamma_(self):
        return call_digamma(self, IN_PLACE)

    def polygamma(self, n):
        return call_polygamma(n, self, None)

    def sinc(self):
        return call_sinc(self, None)

    def sinc_(self):
        return call_sinc(self, IN_PLACE)

    def logit(self, eps=None):
        return call_logit(self, eps, None)

    def logit_(self, eps=None):
        return call_logit(self, eps, IN_PLACE)

cdef class _special:
    @staticmethod
    def psi(input, *, out=None):
        return call_special_psi(input, out)

publish("function", "erf", (<object>_function).erf, b'erf(input, *, out=None)\n--\n\nThe error function of each element.')
publish("special", "erf", (<object>_function).erf, b'erf(input, *, out=None)\n--\n\nThe error function of each element.')
publish("method", "erf", (<object>_method).erf, b'erf($self)\n--\n\nThe error function of each element.')
publish("method", "erf_", (<object>_method).erf_, b'erf_($self)\n--\n\nThe error function of each element. Works in place.')
publish("function", "erfc", (<object>_function).erfc, b'erfc(input, *, out=None)\n--\n\n`1 - erf(x)`, accurate for large x.')
publish("special", "erfc", (<object>_function).erfc, b'erfc(input, *, out=None)\n--\n\n`1 - erf(x)`, accurate for large x.')
publish("method", "erfc", (<object>_method).erfc, b'erfc($self)\n--\n\n`1 - erf(x)`, accurate for large x.')
publish("method", "erfc_", (<object>_method).erfc_, b'erfc_($self)\n--\n\n`1 - erf(x)`, accurate for large x. Works in place.')
publish("function", "erfinv", (<object>_function).erfinv, b'erfinv(input, *, out=None)\n--\n\nThe inverse of `erf`, for elements from -1 to 1.')
publish("special", "erfinv", (<object>_function).erfinv, b'erfinv(input, *, out=None)\n--\n\nThe inverse of `erf`, for elements from -1 to 1.')
publish("method", "erfinv", (<object>_method).erfinv, b'erfinv($self)\n--\n\nThe inverse of `erf`, for elements from -1 to 1.')
publish("method", "erfinv_", (<object>_method).erfinv_, b'erfinv_($self)\n--\n\nThe inverse of `erf`, for elements from -1 to 1. Works in place.')
publish("function", "lgamma", (<object>_function).lgamma, b"lgamma(input, *, out=None)\n--\n\nThe logarithm of the gamma function's magnitude.")
publish("special", "gammaln", (<object>_function).lgamma, b"gammaln(input, *, out=None)\n--\n\nThe logarithm of the gamma function's magnitude.")
publish("method", "lgamma", (<object>_method).lgamma, b"lgamma($self)\n--\n\nThe logarithm of the gamma function's magnitude.")
publish("method", "lgamma_", (<object>_method).lgamma_, b"lgamma_($self)\n--\n\nThe logarithm of the gamma function's magnitude. Works in place.")
publish("function", "digamma", (<object>_function).digamma, b'digamma(input, *, out=None)\n--\n\nThe derivative of `lgamma`.')
publish("special", "digamma", (<object>_function).digamma, b'digamma(input, *, out=None)\n--\n\nThe derivative of `lgamma`.')
publish("method", "digamma", (<object>_method).digamma, b'digamma($self)\n--\n\nThe derivative of `lgamma`.')
publish("method", "digamma_", (<object>_method).digamma_, b'digamma_($self)\n--\n\nThe derivative of `lgamma`. Works in place.')
publish("special", "psi", (<object>_special).psi, b'psi(input, *, out=None)\n--\n\nAnother name for `digamma`.')
publish("function", "polygamma", (<object>_function).polygamma, b'polygamma(n, input, *, out=None)\n--\n\nThe `n`th derivative of `digamma`.')
publish("special", "polygamma", (<object>_function).polygamma, b'polygamma(n, input, *, out=None)\n--\n\nThe `n`th derivative of `digamma`.')
publish("method", "polygamma", (<object>_method).polygamma, b'polygamma($self, n)\n--\n\nThe `n`th derivative of `digamma`.')
publish("function", "sinc", (<object>_function).sinc, b'sinc(input, *, out=None)\n--\n\n`sin(pi * x) / (pi * x)`, and 1 at 0.')
publish("special", "sinc", (<object>_function).sinc, b'sinc(input, *, out=None)\n--\n\n`sin(pi * x) / (pi * x)`, and 1 at 0.')
publish("method", "sinc", (<object>_method).sinc, b'sinc($self)\n--\n\n`sin(pi * x) / (pi * x)`, and 1 at 0.')
publish("method", "sinc_", (<object>_method).sinc_, b'sinc_($self)\n--\n\n`sin(pi * x) / (pi * x)`, and 1 at 0. Works in place.')
publish("function", "logit", (<object>_function).logit, b'logit(input, eps=None, *, out=None)\n--\n\n`log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1.')
publish("special", "logit", (<object>_function).logit, b'logit(input, eps=None, *, out=None)\n--\n\n`log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1.')
publish("method", "logit", (<object>_method).logit, b'logit($self, eps=None)\n--\n\n`log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1.')
publish("method", "logit_", (<object>_method).logit_, b'logit_($self, eps=None)\n--\n\n`log(x / (1 - x))`, the inverse of `sigmoid`. `eps` first keeps x that far from 0 and 1. Works in place.')
