// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/activation.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> relu_loops = pointwise_loops<math::Relu, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> threshold_backward_loops = pointwise_loops<math::ThresholdBackward, {Domain::Floating, 2, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> leaky_relu_loops = pointwise_loops<math::LeakyRelu, {Domain::Floating, 1, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _leaky_relu_backward_loops = pointwise_loops<math::LeakyReluBackward, {Domain::Floating, 2, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> sigmoid_loops = pointwise_loops<math::Sigmoid, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> sigmoid_backward_loops = pointwise_loops<math::SigmoidBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> tanh_loops = pointwise_loops<math::Tanh, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> tanh_backward_loops = pointwise_loops<math::TanhBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> elu_loops = pointwise_loops<math::Elu, {Domain::Floating, 1, 3, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _elu_backward_loops = pointwise_loops<math::EluBackward, {Domain::Floating, 2, 3, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _gelu_erf_loops = pointwise_loops<math::GeluErf, {Domain::Floating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _gelu_erf_backward_loops = pointwise_loops<math::GeluErfBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _gelu_tanh_loops = pointwise_loops<math::GeluTanh, {Domain::Floating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _gelu_tanh_backward_loops = pointwise_loops<math::GeluTanhBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> silu_loops = pointwise_loops<math::Silu, {Domain::Floating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> silu_backward_loops = pointwise_loops<math::SiluBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> mish_loops = pointwise_loops<math::Mish, {Domain::Floating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> mish_backward_loops = pointwise_loops<math::MishBackward, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> softplus_loops = pointwise_loops<math::Softplus, {Domain::Floating, 1, 2, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> softplus_backward_loops = pointwise_loops<math::SoftplusBackward, {Domain::Floating, 2, 2, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> log_sigmoid_loops = pointwise_loops<math::LogSigmoid, {Domain::Floating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _gate_loops = pointwise_loops<math::Gate, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> softsign_loops = pointwise_loops<math::Softsign, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> tanhshrink_loops = pointwise_loops<math::Tanhshrink, {Domain::ToFloating, 1, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
