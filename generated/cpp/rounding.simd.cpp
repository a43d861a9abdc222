// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/rounding.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> floor_loops = pointwise_loops<math::Floor, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> ceil_loops = pointwise_loops<math::Ceil, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> trunc_loops = pointwise_loops<math::Trunc, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> round_loops = pointwise_loops<math::Round, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _round_scaled_loops = pointwise_loops<math::RoundScaled, {Domain::Floating, 1, 2, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> frac_loops = pointwise_loops<math::Frac, {Domain::Floating, 1, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
