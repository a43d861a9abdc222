// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/activation.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> relu_loops = pointwise_loops<math::Relu, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> threshold_backward_loops = pointwise_loops<math::ThresholdBackward, {Domain::Floating, 2, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> leaky_relu_loops = pointwise_loops<math::LeakyRelu, {Domain::Floating, 1, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> sigmoid_loops = pointwise_loops<math::Sigmoid, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> sigmoid_backward_loops = pointwise_loops<math::SigmoidBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> tanh_loops = pointwise_loops<math::Tanh, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> tanh_backward_loops = pointwise_loops<math::TanhBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
