// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/loss.h"

#include "capi/boundary.h"
#include "op/_mse_loss.h"
#include "op/_squared_error.h"
#include "op/_squared_error_backward.h"
#include "op/mse_loss.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg__mse_loss(tensor* out, tensor self, tensor target, int64_t reduction, tensor weight) {
  return guard("mse_loss", out, [&] { give(out, opsmith::_mse_loss(borrow(self, "self"), borrow(target, "target"), reduction, borrow_optional(weight))); });
}

int atg_mse_loss(tensor* out, tensor self, tensor target, int64_t reduction) {
  return guard("mse_loss", out, [&] { give(out, opsmith::mse_loss(borrow(self, "self"), borrow(target, "target"), reduction)); });
}

int atg__squared_error(tensor* out, tensor self, tensor target) {
  return guard("_squared_error", out, [&] { give(out, opsmith::_squared_error(borrow(self, "self"), borrow(target, "target"))); });
}

int atg__squared_error_backward(tensor* out, tensor grad_output, tensor self, tensor target, double share) {
  return guard("_squared_error_backward", out, [&] { give(out, opsmith::_squared_error_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), borrow(target, "target"), share)); });
}
