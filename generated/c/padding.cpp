// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/padding.h"

#include "capi/boundary.h"
#include "op/_pad.h"
#include "op/_pad_backward.h"
#include "op/constant_pad_nd.h"
#include "op/pad.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_constant_pad_nd(tensor* out, tensor self, const int64_t* pad, int64_t pad_len, at_number value) {
  return guard("constant_pad_nd", out, [&] { give(out, opsmith::constant_pad_nd(borrow(self, "self"), array_from(pad, pad_len), scalar_from(value))); });
}

int atg_pad(tensor* out, tensor self, const int64_t* pad, int64_t pad_len, const char* mode, at_number value) {
  return guard("pad", out, [&] { give(out, opsmith::pad(borrow(self, "self"), array_from(pad, pad_len), text_from(mode, "mode"), optional_number<double>(value))); });
}

int atg__pad(tensor* out, tensor self, const int64_t* pad, int64_t pad_len, int64_t mode) {
  return guard("_pad", out, [&] { give(out, opsmith::_pad(borrow(self, "self"), array_from(pad, pad_len), mode)); });
}

int atg__pad_backward(tensor* out, tensor grad_output, const int64_t* pad, int64_t pad_len, int64_t mode) {
  return guard("_pad_backward", out, [&] { give(out, opsmith::_pad_backward(borrow(grad_output, "grad_output"), array_from(pad, pad_len), mode)); });
}
