// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/rearrange.h"

#include "capi/boundary.h"
#include "op/flip.h"
#include "op/repeat.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_flip(tensor* out, tensor self, const int64_t* dims, int64_t dims_len) {
  return guard("flip", out, [&] { give(out, opsmith::flip(borrow(self, "self"), array_from(dims, dims_len))); });
}

int atg_repeat(tensor* out, tensor self, const int64_t* repeats, int64_t repeats_len) {
  return guard("repeat", out, [&] { give(out, opsmith::repeat(borrow(self, "self"), array_from(repeats, repeats_len))); });
}
