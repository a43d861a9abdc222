// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/padding.h"

#include "capi/boundary.h"
#include "op/constant_pad_nd.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_constant_pad_nd(tensor* out, tensor self, const int64_t* pad, int64_t pad_len, at_number value) {
  return guard("constant_pad_nd", out, [&] { give(out, opsmith::constant_pad_nd(borrow(self, "self"), array_from(pad, pad_len), scalar_from(value))); });
}
