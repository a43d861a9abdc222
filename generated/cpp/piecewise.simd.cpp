// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/piecewise.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> _hardtanh_loops = pointwise_loops<math::Hardtanh, {Domain::Numeric, 1, 2, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> hardtanh_backward_loops = pointwise_loops<math::HardtanhBackward, {Domain::Floating, 2, 2, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> relu6_loops = pointwise_loops<math::Relu6, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> hardsigmoid_loops = pointwise_loops<math::Hardsigmoid, {Domain::Floating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> hardsigmoid_backward_loops = pointwise_loops<math::HardsigmoidBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> hardswish_loops = pointwise_loops<math::Hardswish, {Domain::Floating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> hardswish_backward_loops = pointwise_loops<math::HardswishBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> hardshrink_loops = pointwise_loops<math::Hardshrink, {Domain::Floating, 1, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> hardshrink_backward_loops = pointwise_loops<math::ShrinkBackward, {Domain::Floating, 2, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> softshrink_loops = pointwise_loops<math::Softshrink, {Domain::Floating, 1, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _threshold_loops = pointwise_loops<math::Threshold, {Domain::Numeric, 1, 2, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _prelu_loops = pointwise_loops<math::Prelu, {Domain::Floating, 3, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _prelu_slope_backward_loops = pointwise_loops<math::PreluSlopeBackward, {Domain::Floating, 3, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
