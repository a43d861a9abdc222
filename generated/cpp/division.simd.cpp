// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/division.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> floor_divide_loops = pointwise_loops<math::FloorDivide, {Domain::Numeric, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _trunc_divide_loops = pointwise_loops<math::TruncDivide, {Domain::Numeric, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> remainder_tensor_loops = pointwise_loops<math::Remainder, {Domain::Numeric, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> fmod_tensor_loops = pointwise_loops<math::Fmod, {Domain::Numeric, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> gcd_loops = pointwise_loops<math::Gcd, {Domain::Integer, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> lcm_loops = pointwise_loops<math::Lcm, {Domain::Integer, 2, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
