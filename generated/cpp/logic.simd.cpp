// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/logic.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> bitwise_and_tensor_loops = pointwise_loops<math::BitwiseAnd, {Domain::Bitwise, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> bitwise_or_tensor_loops = pointwise_loops<math::BitwiseOr, {Domain::Bitwise, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> bitwise_xor_tensor_loops = pointwise_loops<math::BitwiseXor, {Domain::Bitwise, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> bitwise_not_loops = pointwise_loops<math::BitwiseNot, {Domain::Bitwise, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> bitwise_left_shift_tensor_loops = pointwise_loops<math::LeftShift, {Domain::Integer, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> bitwise_right_shift_tensor_loops = pointwise_loops<math::RightShift, {Domain::Integer, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> logical_and_loops = pointwise_loops<math::BitwiseAnd, {Domain::Logical, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> logical_or_loops = pointwise_loops<math::BitwiseOr, {Domain::Logical, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> logical_xor_loops = pointwise_loops<math::BitwiseXor, {Domain::Logical, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> logical_not_loops = pointwise_loops<math::BitwiseNot, {Domain::Logical, 1, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
