// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/logic.h"

#include "capi/boundary.h"
#include "op/bitwise_and.h"
#include "op/bitwise_not.h"
#include "op/bitwise_or.h"
#include "op/bitwise_xor.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_bitwise_and_tensor(tensor* out, tensor self, tensor other) {
  return guard("bitwise_and", out, [&] { give(out, opsmith::bitwise_and(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_and_tensor_(tensor* out, tensor self, tensor other) {
  return guard("bitwise_and_", out, [&] { give(out, opsmith::bitwise_and_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_and_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("bitwise_and", out, [&] { give(out, opsmith::bitwise_and_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_bitwise_or_tensor(tensor* out, tensor self, tensor other) {
  return guard("bitwise_or", out, [&] { give(out, opsmith::bitwise_or(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_or_tensor_(tensor* out, tensor self, tensor other) {
  return guard("bitwise_or_", out, [&] { give(out, opsmith::bitwise_or_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_or_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("bitwise_or", out, [&] { give(out, opsmith::bitwise_or_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_bitwise_xor_tensor(tensor* out, tensor self, tensor other) {
  return guard("bitwise_xor", out, [&] { give(out, opsmith::bitwise_xor(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_xor_tensor_(tensor* out, tensor self, tensor other) {
  return guard("bitwise_xor_", out, [&] { give(out, opsmith::bitwise_xor_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_xor_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("bitwise_xor", out, [&] { give(out, opsmith::bitwise_xor_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_bitwise_not(tensor* out, tensor self) {
  return guard("bitwise_not", out, [&] { give(out, opsmith::bitwise_not(borrow(self, "self"))); });
}
int atg_bitwise_not_(tensor* out, tensor self) {
  return guard("bitwise_not_", out, [&] { give(out, opsmith::bitwise_not_(borrow(self, "self"))); });
}
int atg_bitwise_not_out(tensor* out, tensor destination, tensor self) {
  return guard("bitwise_not", out, [&] { give(out, opsmith::bitwise_not_out(borrow(destination, "out"), borrow(self, "self"))); });
}
