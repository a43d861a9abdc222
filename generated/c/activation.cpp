// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/activation.h"

#include "capi/boundary.h"
#include "op/_elu_backward.h"
#include "op/_gate.h"
#include "op/_gelu_erf.h"
#include "op/_gelu_erf_backward.h"
#include "op/_gelu_tanh.h"
#include "op/_gelu_tanh_backward.h"
#include "op/_leaky_relu_backward.h"
#include "op/celu.h"
#include "op/elu.h"
#include "op/gelu.h"
#include "op/glu.h"
#include "op/leaky_relu.h"
#include "op/log_sigmoid.h"
#include "op/mish.h"
#include "op/mish_backward.h"
#include "op/relu.h"
#include "op/selu.h"
#include "op/sigmoid.h"
#include "op/sigmoid_backward.h"
#include "op/silu.h"
#include "op/silu_backward.h"
#include "op/softplus.h"
#include "op/softplus_backward.h"
#include "op/softsign.h"
#include "op/tanh.h"
#include "op/tanh_backward.h"
#include "op/tanhshrink.h"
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

int atg__leaky_relu_backward(tensor* out, tensor grad_output, tensor self, at_number negative_slope) {
  return guard("_leaky_relu_backward", out, [&] { give(out, opsmith::_leaky_relu_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), scalar_from(negative_slope))); });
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

int atg_elu(tensor* out, tensor self, at_number alpha, at_number scale, at_number input_scale) {
  return guard("elu", out, [&] { give(out, opsmith::elu(borrow(self, "self"), scalar_from(alpha), scalar_from(scale), scalar_from(input_scale))); });
}
int atg_elu_(tensor* out, tensor self, at_number alpha, at_number scale, at_number input_scale) {
  return guard("elu_", out, [&] { give(out, opsmith::elu_(borrow(self, "self"), scalar_from(alpha), scalar_from(scale), scalar_from(input_scale))); });
}

int atg__elu_backward(tensor* out, tensor grad_output, tensor self, at_number alpha, at_number scale, at_number input_scale) {
  return guard("_elu_backward", out, [&] { give(out, opsmith::_elu_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), scalar_from(alpha), scalar_from(scale), scalar_from(input_scale))); });
}

int atg_selu(tensor* out, tensor self) {
  return guard("selu", out, [&] { give(out, opsmith::selu(borrow(self, "self"))); });
}
int atg_selu_(tensor* out, tensor self) {
  return guard("selu_", out, [&] { give(out, opsmith::selu_(borrow(self, "self"))); });
}

int atg_celu(tensor* out, tensor self, at_number alpha) {
  return guard("celu", out, [&] { give(out, opsmith::celu(borrow(self, "self"), scalar_from(alpha))); });
}
int atg_celu_(tensor* out, tensor self, at_number alpha) {
  return guard("celu_", out, [&] { give(out, opsmith::celu_(borrow(self, "self"), scalar_from(alpha))); });
}

int atg_gelu(tensor* out, tensor self, const char* approximate) {
  return guard("gelu", out, [&] { give(out, opsmith::gelu(borrow(self, "self"), text_from(approximate, "approximate"))); });
}

int atg__gelu_erf(tensor* out, tensor self) {
  return guard("_gelu_erf", out, [&] { give(out, opsmith::_gelu_erf(borrow(self, "self"))); });
}

int atg__gelu_erf_backward(tensor* out, tensor grad_output, tensor self) {
  return guard("_gelu_erf_backward", out, [&] { give(out, opsmith::_gelu_erf_backward(borrow(grad_output, "grad_output"), borrow(self, "self"))); });
}

int atg__gelu_tanh(tensor* out, tensor self) {
  return guard("_gelu_tanh", out, [&] { give(out, opsmith::_gelu_tanh(borrow(self, "self"))); });
}

int atg__gelu_tanh_backward(tensor* out, tensor grad_output, tensor self) {
  return guard("_gelu_tanh_backward", out, [&] { give(out, opsmith::_gelu_tanh_backward(borrow(grad_output, "grad_output"), borrow(self, "self"))); });
}

int atg_silu(tensor* out, tensor self) {
  return guard("silu", out, [&] { give(out, opsmith::silu(borrow(self, "self"))); });
}
int atg_silu_(tensor* out, tensor self) {
  return guard("silu_", out, [&] { give(out, opsmith::silu_(borrow(self, "self"))); });
}

int atg_silu_backward(tensor* out, tensor grad_output, tensor self) {
  return guard("silu_backward", out, [&] { give(out, opsmith::silu_backward(borrow(grad_output, "grad_output"), borrow(self, "self"))); });
}

int atg_mish(tensor* out, tensor self) {
  return guard("mish", out, [&] { give(out, opsmith::mish(borrow(self, "self"))); });
}
int atg_mish_(tensor* out, tensor self) {
  return guard("mish_", out, [&] { give(out, opsmith::mish_(borrow(self, "self"))); });
}

int atg_mish_backward(tensor* out, tensor grad_output, tensor self) {
  return guard("mish_backward", out, [&] { give(out, opsmith::mish_backward(borrow(grad_output, "grad_output"), borrow(self, "self"))); });
}

int atg_softplus(tensor* out, tensor self, at_number beta, at_number threshold) {
  return guard("softplus", out, [&] { give(out, opsmith::softplus(borrow(self, "self"), scalar_from(beta), scalar_from(threshold))); });
}

int atg_softplus_backward(tensor* out, tensor grad_output, tensor self, at_number beta, at_number threshold) {
  return guard("softplus_backward", out, [&] { give(out, opsmith::softplus_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), scalar_from(beta), scalar_from(threshold))); });
}

int atg_log_sigmoid(tensor* out, tensor self) {
  return guard("logsigmoid", out, [&] { give(out, opsmith::log_sigmoid(borrow(self, "self"))); });
}

int atg_glu(tensor* out, tensor self, int64_t dim) {
  return guard("glu", out, [&] { give(out, opsmith::glu(borrow(self, "self"), dim)); });
}

int atg__gate(tensor* out, tensor self, tensor gate) {
  return guard("_gate", out, [&] { give(out, opsmith::_gate(borrow(self, "self"), borrow(gate, "gate"))); });
}

int atg_softsign(tensor* out, tensor self) {
  return guard("softsign", out, [&] { give(out, opsmith::softsign(borrow(self, "self"))); });
}

int atg_tanhshrink(tensor* out, tensor self) {
  return guard("tanhshrink", out, [&] { give(out, opsmith::tanhshrink(borrow(self, "self"))); });
}
