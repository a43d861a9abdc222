// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/activation.h"

#include "capi/boundary.h"
#include "op/leaky_relu.h"
#include "op/relu.h"
#include "op/sigmoid.h"
#include "op/sigmoid_backward.h"
#include "op/tanh.h"
#include "op/tanh_backward.h"
#include "op/threshold_backward.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_relu(tensor* out, tensor self) {
  return guard("relu", out, [&] { give(out, opsmith::relu(borrow(self, "self"))); });
}
int atg_relu_(tensor* out, tensor self) {
  return guard("relu_", out, [&] { give(out, opsmith::relu_(borrow(self, "self"))); });
}

int atg_threshold_backward(tensor* out, tensor grad_output, tensor self, at_number threshold) {
  return guard("threshold_backward", out, [&] { give(out, opsmith::threshold_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), scalar_from(threshold))); });
}

int atg_leaky_relu(tensor* out, tensor self, at_number negative_slope) {
  return guard("leaky_relu", out, [&] { give(out, opsmith::leaky_relu(borrow(self, "self"), scalar_from(negative_slope))); });
}
int atg_leaky_relu_(tensor* out, tensor self, at_number negative_slope) {
  return guard("leaky_relu_", out, [&] { give(out, opsmith::leaky_relu_(borrow(self, "self"), scalar_from(negative_slope))); });
}

int atg_sigmoid(tensor* out, tensor self) {
  return guard("sigmoid", out, [&] { give(out, opsmith::sigmoid(borrow(self, "self"))); });
}
int atg_sigmoid_(tensor* out, tensor self) {
  return guard("sigmoid_", out, [&] { give(out, opsmith::sigmoid_(borrow(self, "self"))); });
}
int atg_sigmoid_out(tensor* out, tensor destination, tensor self) {
  return guard("sigmoid", out, [&] { give(out, opsmith::sigmoid_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_sigmoid_backward(tensor* out, tensor grad_output, tensor output) {
  return guard("sigmoid_backward", out, [&] { give(out, opsmith::sigmoid_backward(borrow(grad_output, "grad_output"), borrow(output, "output"))); });
}

int atg_tanh(tensor* out, tensor self) {
  return guard("tanh", out, [&] { give(out, opsmith::tanh(borrow(self, "self"))); });
}
int atg_tanh_(tensor* out, tensor self) {
  return guard("tanh_", out, [&] { give(out, opsmith::tanh_(borrow(self, "self"))); });
}
int atg_tanh_out(tensor* out, tensor destination, tensor self) {
  return guard("tanh", out, [&] { give(out, opsmith::tanh_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_tanh_backward(tensor* out, tensor grad_output, tensor output) {
  return guard("tanh_backward", out, [&] { give(out, opsmith::tanh_backward(borrow(grad_output, "grad_output"), borrow(output, "output"))); });
}
