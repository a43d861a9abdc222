// Generated from the op schema. Edit that and run scripts/generate.
#include "ops/entry.h"
#include "ops/logic.h"
#include "op/bitwise_and.h"
#include "op/bitwise_not.h"
#include "op/bitwise_or.h"
#include "op/bitwise_xor.h"

namespace opsmith {

// bitwise_and.Tensor
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> bitwise_and_tensor_loops)
static PointwiseOp bitwise_and_tensor_op{{nullptr}, Domain::Bitwise, false, 0b0, baseline::bitwise_and_tensor_loops.with_floats_of(OPSMITH_PICK(bitwise_and_tensor_loops))};
Tensor bitwise_and(const Operand& self, const Operand& other) {
  return pointwise(bitwise_and_tensor_op, {self, other});
}
Tensor bitwise_and_(const Operand& self, const Operand& other) {
  return pointwise_in_place(bitwise_and_tensor_op, {self, other});
}
Tensor bitwise_and_out(const Tensor& out, const Operand& self, const Operand& other) {
  return pointwise_out(bitwise_and_tensor_op, out, {self, other});
}

// bitwise_or.Tensor
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> bitwise_or_tensor_loops)
static PointwiseOp bitwise_or_tensor_op{{nullptr}, Domain::Bitwise, false, 0b0, baseline::bitwise_or_tensor_loops.with_floats_of(OPSMITH_PICK(bitwise_or_tensor_loops))};
Tensor bitwise_or(const Operand& self, const Operand& other) {
  return pointwise(bitwise_or_tensor_op, {self, other});
}
Tensor bitwise_or_(const Operand& self, const Operand& other) {
  return pointwise_in_place(bitwise_or_tensor_op, {self, other});
}
Tensor bitwise_or_out(const Tensor& out, const Operand& self, const Operand& other) {
  return pointwise_out(bitwise_or_tensor_op, out, {self, other});
}

// bitwise_xor.Tensor
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> bitwise_xor_tensor_loops)
static PointwiseOp bitwise_xor_tensor_op{{nullptr}, Domain::Bitwise, false, 0b0, baseline::bitwise_xor_tensor_loops.with_floats_of(OPSMITH_PICK(bitwise_xor_tensor_loops))};
Tensor bitwise_xor(const Operand& self, const Operand& other) {
  return pointwise(bitwise_xor_tensor_op, {self, other});
}
Tensor bitwise_xor_(const Operand& self, const Operand& other) {
  return pointwise_in_place(bitwise_xor_tensor_op, {self, other});
}
Tensor bitwise_xor_out(const Tensor& out, const Operand& self, const Operand& other) {
  return pointwise_out(bitwise_xor_tensor_op, out, {self, other});
}

// bitwise_not
OPSMITH_PER_ISA(extern const LoopTable<PointwiseLoop> bitwise_not_loops)
static PointwiseOp bitwise_not_op{{nullptr}, Domain::Bitwise, false, 0b0, baseline::bitwise_not_loops.with_floats_of(OPSMITH_PICK(bitwise_not_loops))};
Tensor bitwise_not(const Tensor& self) {
  return pointwise(bitwise_not_op, {self});
}
Tensor bitwise_not_(const Tensor& self) {
  return pointwise_in_place(bitwise_not_op, {self});
}
Tensor bitwise_not_out(const Tensor& out, const Tensor& self) {
  return pointwise_out(bitwise_not_op, out, {self});
}

static const OpRow kRows[] = {
    {"bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor", static_cast<Tensor (*)(const Operand&, const Operand&)>(bitwise_and), bitwise_and_, 0b11, &bitwise_and_tensor_op.kernels},
    {"bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor", static_cast<Tensor (*)(const Operand&, const Operand&)>(bitwise_or), bitwise_or_, 0b11, &bitwise_or_tensor_op.kernels},
    {"bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor", static_cast<Tensor (*)(const Operand&, const Operand&)>(bitwise_xor), bitwise_xor_, 0b11, &bitwise_xor_tensor_op.kernels},
    {"bitwise_not(Tensor self) -> Tensor", static_cast<Tensor (*)(const Tensor&)>(bitwise_not), bitwise_not_, 0b0, &bitwise_not_op.kernels},
};
static const OpFamily kFamily(kRows, 4);

}  // namespace opsmith
