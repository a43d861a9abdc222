// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/clamping.h"

#include "capi/boundary.h"
#include "op/_clamp.h"
#include "op/_clamp_backward.h"
#include "op/_nan_to_num.h"
#include "op/clamp.h"
#include "op/clamp_max.h"
#include "op/clamp_min.h"
#include "op/fmax.h"
#include "op/fmin.h"
#include "op/heaviside.h"
#include "op/nan_to_num.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_clamp_tensor(tensor* out, tensor self, tensor min, tensor max) {
  return guard("clamp", out, [&] { give(out, opsmith::clamp(borrow(self, "self"), borrow_optional(min), borrow_optional(max))); });
}
int atg_clamp_tensor_(tensor* out, tensor self, tensor min, tensor max) {
  return guard("clamp_", out, [&] { give(out, opsmith::clamp_(borrow(self, "self"), borrow_optional(min), borrow_optional(max))); });
}
int atg_clamp_tensor_out(tensor* out, tensor destination, tensor self, tensor min, tensor max) {
  return guard("clamp", out, [&] { give(out, opsmith::clamp_out(borrow(destination, "out"), borrow(self, "self"), borrow_optional(min), borrow_optional(max))); });
}

int atg_clamp(tensor* out, tensor self, at_number min, at_number max) {
  return guard("clamp", out, [&] { give(out, opsmith::clamp(borrow(self, "self"), optional_number<Scalar>(min), optional_number<Scalar>(max))); });
}
int atg_clamp_(tensor* out, tensor self, at_number min, at_number max) {
  return guard("clamp_", out, [&] { give(out, opsmith::clamp_(borrow(self, "self"), optional_number<Scalar>(min), optional_number<Scalar>(max))); });
}
int atg_clamp_out(tensor* out, tensor destination, tensor self, at_number min, at_number max) {
  return guard("clamp", out, [&] { give(out, opsmith::clamp_out(borrow(destination, "out"), borrow(self, "self"), optional_number<Scalar>(min), optional_number<Scalar>(max))); });
}

int atg__clamp(tensor* out, tensor self, tensor min, tensor max) {
  return guard("_clamp", out, [&] { give(out, opsmith::_clamp(borrow(self, "self"), borrow(min, "min"), borrow(max, "max"))); });
}

int atg__clamp_backward(tensor* out, tensor grad_output, tensor self, tensor min, tensor max) {
  return guard("_clamp_backward", out, [&] { give(out, opsmith::_clamp_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), borrow(min, "min"), borrow(max, "max"))); });
}

int atg_clamp_min_tensor(tensor* out, tensor self, tensor min) {
  return guard("clamp_min", out, [&] { give(out, opsmith::clamp_min(borrow(self, "self"), borrow(min, "min"))); });
}
int atg_clamp_min_tensor_(tensor* out, tensor self, tensor min) {
  return guard("clamp_min_", out, [&] { give(out, opsmith::clamp_min_(borrow(self, "self"), borrow(min, "min"))); });
}
int atg_clamp_min_tensor_out(tensor* out, tensor destination, tensor self, tensor min) {
  return guard("clamp_min", out, [&] { give(out, opsmith::clamp_min_out(borrow(destination, "out"), borrow(self, "self"), borrow(min, "min"))); });
}

int atg_clamp_max_tensor(tensor* out, tensor self, tensor max) {
  return guard("clamp_max", out, [&] { give(out, opsmith::clamp_max(borrow(self, "self"), borrow(max, "max"))); });
}
int atg_clamp_max_tensor_(tensor* out, tensor self, tensor max) {
  return guard("clamp_max_", out, [&] { give(out, opsmith::clamp_max_(borrow(self, "self"), borrow(max, "max"))); });
}
int atg_clamp_max_tensor_out(tensor* out, tensor destination, tensor self, tensor max) {
  return guard("clamp_max", out, [&] { give(out, opsmith::clamp_max_out(borrow(destination, "out"), borrow(self, "self"), borrow(max, "max"))); });
}

int atg_fmax(tensor* out, tensor self, tensor other) {
  return guard("fmax", out, [&] { give(out, opsmith::fmax(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_fmax_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("fmax", out, [&] { give(out, opsmith::fmax_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_fmin(tensor* out, tensor self, tensor other) {
  return guard("fmin", out, [&] { give(out, opsmith::fmin(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_fmin_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("fmin", out, [&] { give(out, opsmith::fmin_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_nan_to_num(tensor* out, tensor self, at_number nan, at_number posinf, at_number neginf) {
  return guard("nan_to_num", out, [&] { give(out, opsmith::nan_to_num(borrow(self, "self"), optional_number<double>(nan), optional_number<double>(posinf), optional_number<double>(neginf))); });
}
int atg_nan_to_num_(tensor* out, tensor self, at_number nan, at_number posinf, at_number neginf) {
  return guard("nan_to_num_", out, [&] { give(out, opsmith::nan_to_num_(borrow(self, "self"), optional_number<double>(nan), optional_number<double>(posinf), optional_number<double>(neginf))); });
}
int atg_nan_to_num_out(tensor* out, tensor destination, tensor self, at_number nan, at_number posinf, at_number neginf) {
  return guard("nan_to_num", out, [&] { give(out, opsmith::nan_to_num_out(borrow(destination, "out"), borrow(self, "self"), optional_number<double>(nan), optional_number<double>(posinf), optional_number<double>(neginf))); });
}

int atg__nan_to_num(tensor* out, tensor self, double nan, double posinf, double neginf) {
  return guard("_nan_to_num", out, [&] { give(out, opsmith::_nan_to_num(borrow(self, "self"), nan, posinf, neginf)); });
}

int atg_heaviside(tensor* out, tensor self, tensor values) {
  return guard("heaviside", out, [&] { give(out, opsmith::heaviside(borrow(self, "self"), borrow(values, "values"))); });
}
int atg_heaviside_(tensor* out, tensor self, tensor values) {
  return guard("heaviside_", out, [&] { give(out, opsmith::heaviside_(borrow(self, "self"), borrow(values, "values"))); });
}
int atg_heaviside_out(tensor* out, tensor destination, tensor self, tensor values) {
  return guard("heaviside", out, [&] { give(out, opsmith::heaviside_out(borrow(destination, "out"), borrow(self, "self"), borrow(values, "values"))); });
}
