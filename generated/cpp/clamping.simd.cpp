// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/clamping.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> _clamp_loops = pointwise_loops<math::Clamp, {Domain::Numeric, 3, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _clamp_backward_loops = pointwise_loops<math::ClampBackward, {Domain::Floating, 4, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> clamp_min_tensor_loops = pointwise_loops<math::Maximum, {Domain::All, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> clamp_max_tensor_loops = pointwise_loops<math::Minimum, {Domain::All, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> fmax_loops = pointwise_loops<math::Fmax, {Domain::All, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> fmin_loops = pointwise_loops<math::Fmin, {Domain::All, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _nan_to_num_loops = pointwise_loops<math::NanToNum, {Domain::Floating, 1, 3, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> heaviside_loops = pointwise_loops<math::Heaviside, {Domain::All, 2, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
