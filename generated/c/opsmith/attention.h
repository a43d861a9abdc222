/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_ATTENTION_H
#define OPSMITH_OPS_ATTENTION_H

#include "opsmith/core.h"

/* scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
 * `softmax(scale * query @ key.mT + attn_mask) @ value`, where `scale` defaults to one over the square root of the last size of `query`. A bool mask is true where a query may attend, and a query that may attend to nothing gives zeros. With `enable_gqa`, consecutive heads of `query` share a head of `key` and `value`. Without dropout, memory is linear in the sequence. */
AT_API int atg_scaled_dot_product_attention(tensor* out, tensor query, tensor key, tensor value, tensor attn_mask, double dropout_p, int is_causal, at_number scale, int enable_gqa);

/* _attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask, bool is_causal, float scale, bool enable_gqa) -> (Tensor output, Tensor statistics)
 * Attention in tiles. `statistics` holds each query's highest score and the reciprocal of its softmax's denominator. */
AT_API int atg__attention(tensor* out, tensor query, tensor key, tensor value, tensor attn_mask, int is_causal, double scale, int enable_gqa);

/* _attention_backward(Tensor grad_output, Tensor query, Tensor key, Tensor value, Tensor? attn_mask, Tensor output, Tensor statistics, bool is_causal, float scale, bool enable_gqa, int[] wanted) -> (Tensor, Tensor, Tensor, Tensor)
 * Those of the gradients of `query`, `key`, `value` and `attn_mask` for which `wanted` is not 0, from scores that it computes again. */
AT_API int atg__attention_backward(tensor* out, tensor grad_output, tensor query, tensor key, tensor value, tensor attn_mask, tensor output, tensor statistics, int is_causal, double scale, int enable_gqa, const int64_t* wanted, int64_t wanted_len);

#endif
