// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/elementary.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> exp_loops = pointwise_loops<math::Exp, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> exp2_loops = pointwise_loops<math::Exp2, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> expm1_loops = pointwise_loops<math::Expm1, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> log_loops = pointwise_loops<math::Log, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> log2_loops = pointwise_loops<math::Log2, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> log10_loops = pointwise_loops<math::Log10, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> log1p_loops = pointwise_loops<math::Log1p, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> logaddexp_loops = pointwise_loops<math::Logaddexp, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> logaddexp2_loops = pointwise_loops<math::Logaddexp2, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> xlogy_tensor_loops = pointwise_loops<math::Xlogy, {Domain::ToFloating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> sqrt_loops = pointwise_loops<math::Sqrt, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> rsqrt_loops = pointwise_loops<math::Rsqrt, {Domain::ToFloating, 1, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
