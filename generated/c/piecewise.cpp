// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/piecewise.h"

#include "capi/boundary.h"
#include "op/_hardtanh.h"
#include "op/_prelu.h"
#include "op/_prelu_slope_backward.h"
#include "op/_threshold.h"
#include "op/hardshrink.h"
#include "op/hardshrink_backward.h"
#include "op/hardsigmoid.h"
#include "op/hardsigmoid_backward.h"
#include "op/hardswish.h"
#include "op/hardswish_backward.h"
#include "op/hardtanh.h"
#include "op/hardtanh_backward.h"
#include "op/prelu.h"
#include "op/relu6.h"
#include "op/softshrink.h"
#include "op/threshold.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_hardtanh(tensor* out, tensor self, at_number min_val, at_number max_val) {
  return guard("hardtanh", out, [&] { give(out, opsmith::hardtanh(borrow(self, "self"), scalar_from(min_val), scalar_from(max_val))); });
}
int atg_hardtanh_(tensor* out, tensor self, at_number min_val, at_number max_val) {
  return guard("hardtanh_", out, [&] { give(out, opsmith::hardtanh_(borrow(self, "self"), scalar_from(min_val), scalar_from(max_val))); });
}

int atg__hardtanh(tensor* out, tensor self, at_number min_val, at_number max_val) {
  return guard("_hardtanh", out, [&] { give(out, opsmith::_hardtanh(borrow(self, "self"), scalar_from(min_val), scalar_from(max_val))); });
}

int atg_hardtanh_backward(tensor* out, tensor grad_output, tensor self, at_number min_val, at_number max_val) {
  return guard("hardtanh_backward", out, [&] { give(out, opsmith::hardtanh_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), scalar_from(min_val), scalar_from(max_val))); });
}

int atg_relu6(tensor* out, tensor self) {
  return guard("relu6", out, [&] { give(out, opsmith::relu6(borrow(self, "self"))); });
}
int atg_relu6_(tensor* out, tensor self) {
  return guard("relu6_", out, [&] { give(out, opsmith::relu6_(borrow(self, "self"))); });
}

int atg_hardsigmoid(tensor* out, tensor self) {
  return guard("hardsigmoid", out, [&] { give(out, opsmith::hardsigmoid(borrow(self, "self"))); });
}
int atg_hardsigmoid_(tensor* out, tensor self) {
  return guard("hardsigmoid_", out, [&] { give(out, opsmith::hardsigmoid_(borrow(self, "self"))); });
}

int atg_hardsigmoid_backward(tensor* out, tensor grad_output, tensor self) {
  return guard("hardsigmoid_backward", out, [&] { give(out, opsmith::hardsigmoid_backward(borrow(grad_output, "grad_output"), borrow(self, "self"))); });
}

int atg_hardswish(tensor* out, tensor self) {
  return guard("hardswish", out, [&] { give(out, opsmith::hardswish(borrow(self, "self"))); });
}
int atg_hardswish_(tensor* out, tensor self) {
  return guard("hardswish_", out, [&] { give(out, opsmith::hardswish_(borrow(self, "self"))); });
}

int atg_hardswish_backward(tensor* out, tensor grad_output, tensor self) {
  return guard("hardswish_backward", out, [&] { give(out, opsmith::hardswish_backward(borrow(grad_output, "grad_output"), borrow(self, "self"))); });
}

int atg_hardshrink(tensor* out, tensor self, at_number lambd) {
  return guard("hardshrink", out, [&] { give(out, opsmith::hardshrink(borrow(self, "self"), scalar_from(lambd))); });
}
int atg_hardshrink_out(tensor* out, tensor destination, tensor self, at_number lambd) {
  return guard("hardshrink", out, [&] { give(out, opsmith::hardshrink_out(borrow(destination, "out"), borrow(self, "self"), scalar_from(lambd))); });
}

int atg_hardshrink_backward(tensor* out, tensor grad_out, tensor self, at_number lambd) {
  return guard("hardshrink_backward", out, [&] { give(out, opsmith::hardshrink_backward(borrow(grad_out, "grad_out"), borrow(self, "self"), scalar_from(lambd))); });
}

int atg_softshrink(tensor* out, tensor self, at_number lambd) {
  return guard("softshrink", out, [&] { give(out, opsmith::softshrink(borrow(self, "self"), scalar_from(lambd))); });
}

int atg_threshold(tensor* out, tensor self, at_number threshold, at_number value) {
  return guard("threshold", out, [&] { give(out, opsmith::threshold(borrow(self, "self"), scalar_from(threshold), scalar_from(value))); });
}
int atg_threshold_(tensor* out, tensor self, at_number threshold, at_number value) {
  return guard("threshold_", out, [&] { give(out, opsmith::threshold_(borrow(self, "self"), scalar_from(threshold), scalar_from(value))); });
}
int atg_threshold_out(tensor* out, tensor destination, tensor self, at_number threshold, at_number value) {
  return guard("threshold", out, [&] { give(out, opsmith::threshold_out(borrow(destination, "out"), borrow(self, "self"), scalar_from(threshold), scalar_from(value))); });
}

int atg__threshold(tensor* out, tensor self, at_number threshold, at_number value) {
  return guard("_threshold", out, [&] { give(out, opsmith::_threshold(borrow(self, "self"), scalar_from(threshold), scalar_from(value))); });
}

int atg_prelu(tensor* out, tensor self, tensor weight) {
  return guard("prelu", out, [&] { give(out, opsmith::prelu(borrow(self, "self"), borrow(weight, "weight"))); });
}

int atg__prelu(tensor* out, tensor self, tensor slope, tensor selector) {
  return guard("_prelu", out, [&] { give(out, opsmith::_prelu(borrow(self, "self"), borrow(slope, "slope"), borrow(selector, "selector"))); });
}

int atg__prelu_slope_backward(tensor* out, tensor grad_output, tensor self, tensor selector) {
  return guard("_prelu_slope_backward", out, [&] { give(out, opsmith::_prelu_slope_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), borrow(selector, "selector"))); });
}
