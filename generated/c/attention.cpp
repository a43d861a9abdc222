// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/attention.h"

#include "capi/boundary.h"
#include "op/_attention.h"
#include "op/_attention_backward.h"
#include "op/scaled_dot_product_attention.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_scaled_dot_product_attention(tensor* out, tensor query, tensor key, tensor value, tensor attn_mask, double dropout_p, int is_causal, at_number scale, int enable_gqa) {
  return guard("scaled_dot_product_attention", out, [&] { give(out, opsmith::scaled_dot_product_attention(borrow(query, "query"), borrow(key, "key"), borrow(value, "value"), borrow_optional(attn_mask), dropout_p, is_causal != 0, optional_number<double>(scale), enable_gqa != 0)); });
}

int atg__attention(tensor* out, tensor query, tensor key, tensor value, tensor attn_mask, int is_causal, double scale, int enable_gqa) {
  return guard("_attention", out, [&] { give(out, opsmith::_attention(borrow(query, "query"), borrow(key, "key"), borrow(value, "value"), borrow_optional(attn_mask), is_causal != 0, scale, enable_gqa != 0)); });
}

int atg__attention_backward(tensor* out, tensor grad_output, tensor query, tensor key, tensor value, tensor attn_mask, tensor output, tensor statistics, int is_causal, double scale, int enable_gqa, const int64_t* wanted, int64_t wanted_len) {
  return guard("_attention_backward", out, [&] { give(out, opsmith::_attention_backward(borrow(grad_output, "grad_output"), borrow(query, "query"), borrow(key, "key"), borrow(value, "value"), borrow_optional(attn_mask), borrow(output, "output"), borrow(statistics, "statistics"), is_causal != 0, scale, enable_gqa != 0, array_from(wanted, wanted_len))); });
}
