// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/embedding.h"

#include "capi/boundary.h"
#include "op/_argmax_rows.h"
#include "op/_assign_bags.h"
#include "op/_dot_rows.h"
#include "op/_functional_embedding.h"
#include "op/_functional_embedding_bag.h"
#include "op/_scale_gradient.h"
#include "op/_sum_rows.h"
#include "op/embedding.h"
#include "op/embedding_dense_backward.h"
#include "op/embedding_renorm_.h"
#include "op/one_hot.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_embedding(tensor* out, tensor weight, tensor indices, int64_t padding_idx, int scale_grad_by_freq, int sparse) {
  return guard("embedding", out, [&] { give(out, opsmith::embedding(borrow(weight, "weight"), borrow(indices, "indices"), padding_idx, scale_grad_by_freq != 0, sparse != 0)); });
}

int atg_embedding_dense_backward(tensor* out, tensor grad_output, tensor indices, int64_t num_weights, int64_t padding_idx, int scale_grad_by_freq) {
  return guard("embedding_dense_backward", out, [&] { give(out, opsmith::embedding_dense_backward(borrow(grad_output, "grad_output"), borrow(indices, "indices"), num_weights, padding_idx, scale_grad_by_freq != 0)); });
}

int atg_embedding_renorm_(tensor* out, tensor self, tensor indices, double max_norm, double norm_type) {
  return guard("embedding_renorm_", out, [&] { give(out, opsmith::embedding_renorm_(borrow(self, "self"), borrow(indices, "indices"), max_norm, norm_type)); });
}

int atg__functional_embedding(tensor* out, tensor input, tensor weight, at_number padding_idx, at_number max_norm, double norm_type, int scale_grad_by_freq, int sparse) {
  return guard("embedding", out, [&] { give(out, opsmith::_functional_embedding(borrow(input, "input"), borrow(weight, "weight"), optional_number<int64_t>(padding_idx), optional_number<double>(max_norm), norm_type, scale_grad_by_freq != 0, sparse != 0)); });
}

int atg__functional_embedding_bag(tensor* out, tensor input, tensor weight, tensor offsets, at_number max_norm, double norm_type, int scale_grad_by_freq, const char* mode, int sparse, tensor per_sample_weights, int include_last_offset, at_number padding_idx) {
  return guard("embedding_bag", out, [&] { give(out, opsmith::_functional_embedding_bag(borrow(input, "input"), borrow(weight, "weight"), borrow_optional(offsets), optional_number<double>(max_norm), norm_type, scale_grad_by_freq != 0, text_from(mode, "mode"), sparse != 0, borrow_optional(per_sample_weights), include_last_offset != 0, optional_number<int64_t>(padding_idx))); });
}

int atg__assign_bags(tensor* out, tensor indices, tensor offsets, int include_last_offset, int64_t num_weights, int64_t padding_idx) {
  return guard("_assign_bags", out, [&] { give(out, opsmith::_assign_bags(borrow(indices, "indices"), borrow(offsets, "offsets"), include_last_offset != 0, num_weights, padding_idx)); });
}

int atg__sum_rows(tensor* out, tensor source, tensor picks, tensor places, tensor scales, int64_t rows) {
  return guard("_sum_rows", out, [&] { give(out, opsmith::_sum_rows(borrow(source, "source"), borrow(picks, "picks"), borrow(places, "places"), borrow_optional(scales), rows)); });
}

int atg__dot_rows(tensor* out, tensor left, tensor left_rows, tensor right, tensor right_rows) {
  return guard("_dot_rows", out, [&] { give(out, opsmith::_dot_rows(borrow(left, "left"), borrow(left_rows, "left_rows"), borrow(right, "right"), borrow(right_rows, "right_rows"))); });
}

int atg__argmax_rows(tensor* out, tensor source, tensor picks, tensor places, int64_t rows) {
  return guard("_argmax_rows", out, [&] { give(out, opsmith::_argmax_rows(borrow(source, "source"), borrow(picks, "picks"), borrow(places, "places"), rows)); });
}

int atg__scale_gradient(tensor* out, tensor self, tensor factor) {
  return guard("_scale_gradient", out, [&] { give(out, opsmith::_scale_gradient(borrow(self, "self"), borrow(factor, "factor"))); });
}

int atg_one_hot(tensor* out, tensor self, int64_t num_classes) {
  return guard("one_hot", out, [&] { give(out, opsmith::one_hot(borrow(self, "self"), num_classes)); });
}
