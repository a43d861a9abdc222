# Generated from the op schema. Edit that and run scripts/generate.
from opsmith._core cimport *

cdef extern from "opsmith/attention.h":
    int atg_scaled_dot_product_attention(Handle*, Handle, Handle, Handle, Handle, double, int, at_number, int)


cdef call_scaled_dot_product_attention(py_query, py_key, py_value, py_attn_mask, py_dropout_p, py_is_causal, py_scale, py_enable_gqa):
    cdef Handle c_query = to_tensor(py_query, "scaled_dot_product_attention(): argument 'query'")
    cdef Handle c_key = to_tensor(py_key, "scaled_dot_product_attention(): argument 'key'")
    cdef Handle c_value = to_tensor(py_value, "scaled_dot_product_attention(): argument 'value'")
    cdef Handle c_attn_mask = NULL if py_attn_mask is None else to_tensor(py_attn_mask, "scaled_dot_product_attention(): argument 'attn_mask'")
    cdef double c_dropout_p = to_float(py_dropout_p, "scaled_dot_product_attention(): argument 'dropout_p'")
    cdef int c_is_causal = to_bool(py_is_causal, "scaled_dot_product_attention(): argument 'is_causal'")
    cdef at_number c_scale = at_none() if py_scale is None else at_float(to_float(py_scale, "scaled_dot_product_attention(): argument 'scale'"))
    cdef int c_enable_gqa = to_bool(py_enable_gqa, "scaled_dot_product_attention(): argument 'enable_gqa'")
    cdef Handle result = NULL
    status = atg_scaled_dot_product_attention(&result, c_query, c_key, c_value, c_attn_mask, c_dropout_p, c_is_causal, c_scale, c_enable_gqa)
    return adopt(status, result)

cdef class _functional:
    @staticmethod
    def scaled_dot_product_attention(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False):
        return call_scaled_dot_product_attention(query, key, value, attn_mask, dropout_p, is_causal, scale, enable_gqa)

publish("functional", "scaled_dot_product_attention", (<object>_functional).scaled_dot_product_attention, b'scaled_dot_product_attention(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, *, scale=None, enable_gqa=False)\n--\n\n`softmax(scale * query @ key.mT + attn_mask) @ value`, where `scale` defaults to one over the square root of the last size of `query`. A bool mask is true where a query may attend, and a query that may attend to nothing gives zeros. With `enable_gqa`, consecutive heads of `query` share a head of `key` and `value`. Without dropout, memory is linear in the sequence.')
