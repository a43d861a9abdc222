// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/loss.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> _squared_error_loops = pointwise_loops<math::SquaredError, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _squared_error_backward_loops = pointwise_loops<math::SquaredErrorBackward, {Domain::Floating, 3, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _rounded_error_loops = pointwise_loops<math::RoundedError, {Domain::Floating, 2, 3, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _rounded_error_backward_loops = pointwise_loops<math::RoundedErrorBackward, {Domain::Floating, 3, 3, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _binary_entropy_loops = pointwise_loops<math::BinaryEntropy, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _binary_entropy_backward_loops = pointwise_loops<math::BinaryEntropyBackward, {Domain::Floating, 3, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _logit_entropy_loops = pointwise_loops<math::LogitEntropy, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _logit_entropy_backward_loops = pointwise_loops<math::LogitEntropyBackward, {Domain::Floating, 3, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
