// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/softmax.h"

#include "capi/boundary.h"
#include "op/_cross_entropy.h"
#include "op/_cross_entropy_backward.h"
#include "op/_log_softmax.h"
#include "op/_nll_loss_backward.h"
#include "op/_softmax.h"
#include "op/_softmax_along.h"
#include "op/_softmax_along_backward.h"
#include "op/cross_entropy_loss.h"
#include "op/log_softmax.h"
#include "op/nll_loss.h"
#include "op/nll_loss_nd.h"
#include "op/softmax.h"
#include "op/softmin.h"
#include "op/special_log_softmax.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_softmax_int(tensor* out, tensor self, int64_t dim, int dtype) {
  return guard("softmax", out, [&] { give(out, opsmith::softmax(borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}
int atg_softmax_int_out(tensor* out, tensor destination, tensor self, int64_t dim, int dtype) {
  return guard("softmax", out, [&] { give(out, opsmith::softmax_out(borrow(destination, "out"), borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}

int atg_log_softmax_int(tensor* out, tensor self, int64_t dim, int dtype) {
  return guard("log_softmax", out, [&] { give(out, opsmith::log_softmax(borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}
int atg_log_softmax_int_out(tensor* out, tensor destination, tensor self, int64_t dim, int dtype) {
  return guard("log_softmax", out, [&] { give(out, opsmith::log_softmax_out(borrow(destination, "out"), borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}

int atg_special_log_softmax(tensor* out, tensor self, int64_t dim, int dtype) {
  return guard("log_softmax", out, [&] { give(out, opsmith::special_log_softmax(borrow(self, "self"), dim, optional_code(dtype, dtype_from_code))); });
}

int atg__softmax(tensor* out, tensor self, at_number dim, int64_t _stacklevel, int dtype) {
  return guard("softmax", out, [&] { give(out, opsmith::_softmax(borrow(self, "self"), optional_number<int64_t>(dim), _stacklevel, optional_code(dtype, dtype_from_code))); });
}

int atg__log_softmax(tensor* out, tensor self, at_number dim, int64_t _stacklevel, int dtype) {
  return guard("log_softmax", out, [&] { give(out, opsmith::_log_softmax(borrow(self, "self"), optional_number<int64_t>(dim), _stacklevel, optional_code(dtype, dtype_from_code))); });
}

int atg_softmin(tensor* out, tensor self, at_number dim, int64_t _stacklevel, int dtype) {
  return guard("softmin", out, [&] { give(out, opsmith::softmin(borrow(self, "self"), optional_number<int64_t>(dim), _stacklevel, optional_code(dtype, dtype_from_code))); });
}

int atg__softmax_along(tensor* out, tensor self, int64_t dim, int logarithm) {
  return guard("_softmax_along", out, [&] { give(out, opsmith::_softmax_along(borrow(self, "self"), dim, logarithm != 0)); });
}

int atg__softmax_along_backward(tensor* out, tensor grad_output, tensor output, int64_t dim, int logarithm) {
  return guard("_softmax_along_backward", out, [&] { give(out, opsmith::_softmax_along_backward(borrow(grad_output, "grad_output"), borrow(output, "output"), dim, logarithm != 0)); });
}

int atg_nll_loss(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index) {
  return guard("nll_loss", out, [&] { give(out, opsmith::nll_loss(borrow(self, "self"), borrow(target, "target"), borrow_optional(weight), reduction, ignore_index)); });
}

int atg_nll_loss_nd(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index) {
  return guard("nll_loss_nd", out, [&] { give(out, opsmith::nll_loss_nd(borrow(self, "self"), borrow(target, "target"), borrow_optional(weight), reduction, ignore_index)); });
}

int atg__nll_loss_backward(tensor* out, tensor grad_output, const int64_t* input_sizes, int64_t input_sizes_len, tensor target, tensor weight, int64_t reduction, int64_t ignore_index) {
  return guard("_nll_loss_backward", out, [&] { give(out, opsmith::_nll_loss_backward(borrow(grad_output, "grad_output"), array_from(input_sizes, input_sizes_len), borrow(target, "target"), borrow_optional(weight), reduction, ignore_index)); });
}

int atg_cross_entropy_loss(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index, double label_smoothing) {
  return guard("cross_entropy", out, [&] { give(out, opsmith::cross_entropy_loss(borrow(self, "self"), borrow(target, "target"), borrow_optional(weight), reduction, ignore_index, label_smoothing)); });
}

int atg__cross_entropy(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index) {
  return guard("_cross_entropy", out, [&] { give(out, opsmith::_cross_entropy(borrow(self, "self"), borrow(target, "target"), borrow_optional(weight), reduction, ignore_index)); });
}

int atg__cross_entropy_backward(tensor* out, tensor grad_output, tensor self, tensor target, tensor weight, int64_t reduction, int64_t ignore_index) {
  return guard("_cross_entropy_backward", out, [&] { give(out, opsmith::_cross_entropy_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), borrow(target, "target"), borrow_optional(weight), reduction, ignore_index)); });
}
