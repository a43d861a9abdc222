// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/logic.h"

#include "capi/boundary.h"
#include "op/bitwise_and.h"
#include "op/bitwise_left_shift.h"
#include "op/bitwise_not.h"
#include "op/bitwise_or.h"
#include "op/bitwise_right_shift.h"
#include "op/bitwise_xor.h"
#include "op/logical_and.h"
#include "op/logical_not.h"
#include "op/logical_or.h"
#include "op/logical_xor.h"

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

int atg_bitwise_left_shift_tensor(tensor* out, tensor self, tensor other) {
  return guard("bitwise_left_shift", out, [&] { give(out, opsmith::bitwise_left_shift(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_left_shift_tensor_(tensor* out, tensor self, tensor other) {
  return guard("bitwise_left_shift_", out, [&] { give(out, opsmith::bitwise_left_shift_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_left_shift_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("bitwise_left_shift", out, [&] { give(out, opsmith::bitwise_left_shift_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_bitwise_right_shift_tensor(tensor* out, tensor self, tensor other) {
  return guard("bitwise_right_shift", out, [&] { give(out, opsmith::bitwise_right_shift(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_right_shift_tensor_(tensor* out, tensor self, tensor other) {
  return guard("bitwise_right_shift_", out, [&] { give(out, opsmith::bitwise_right_shift_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_bitwise_right_shift_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("bitwise_right_shift", out, [&] { give(out, opsmith::bitwise_right_shift_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_logical_and(tensor* out, tensor self, tensor other) {
  return guard("logical_and", out, [&] { give(out, opsmith::logical_and(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_logical_and_(tensor* out, tensor self, tensor other) {
  return guard("logical_and_", out, [&] { give(out, opsmith::logical_and_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_logical_and_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("logical_and", out, [&] { give(out, opsmith::logical_and_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_logical_or(tensor* out, tensor self, tensor other) {
  return guard("logical_or", out, [&] { give(out, opsmith::logical_or(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_logical_or_(tensor* out, tensor self, tensor other) {
  return guard("logical_or_", out, [&] { give(out, opsmith::logical_or_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_logical_or_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("logical_or", out, [&] { give(out, opsmith::logical_or_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_logical_xor(tensor* out, tensor self, tensor other) {
  return guard("logical_xor", out, [&] { give(out, opsmith::logical_xor(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_logical_xor_(tensor* out, tensor self, tensor other) {
  return guard("logical_xor_", out, [&] { give(out, opsmith::logical_xor_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_logical_xor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("logical_xor", out, [&] { give(out, opsmith::logical_xor_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_logical_not(tensor* out, tensor self) {
  return guard("logical_not", out, [&] { give(out, opsmith::logical_not(borrow(self, "self"))); });
}
int atg_logical_not_(tensor* out, tensor self) {
  return guard("logical_not_", out, [&] { give(out, opsmith::logical_not_(borrow(self, "self"))); });
}
int atg_logical_not_out(tensor* out, tensor destination, tensor self) {
  return guard("logical_not", out, [&] { give(out, opsmith::logical_not_out(borrow(destination, "out"), borrow(self, "self"))); });
}
