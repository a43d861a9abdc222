// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/logic.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> bitwise_and_tensor_loops = pointwise_loops<math::BitwiseAnd, {Domain::Bitwise, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> bitwise_or_tensor_loops = pointwise_loops<math::BitwiseOr, {Domain::Bitwise, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> bitwise_xor_tensor_loops = pointwise_loops<math::BitwiseXor, {Domain::Bitwise, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> bitwise_not_loops = pointwise_loops<math::BitwiseNot, {Domain::Bitwise, 1, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
