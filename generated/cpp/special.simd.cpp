// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/special.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> erf_loops = pointwise_loops<math::Erf, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> erfc_loops = pointwise_loops<math::Erfc, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> erfinv_loops = pointwise_loops<math::Erfinv, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> lgamma_loops = pointwise_loops<math::Lgamma, {Domain::ToFloating, 1, 0, 0b0, false, false}>();
constinit extern const LoopTable<PointwiseLoop> digamma_loops = pointwise_loops<math::Digamma, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _polygamma_loops = pointwise_loops<math::Polygamma, {Domain::ToFloating, 1, 1, 0b0, false, false}>();
constinit extern const LoopTable<PointwiseLoop> sinc_loops = pointwise_loops<math::Sinc, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _logit_loops = pointwise_loops<math::Logit, {Domain::ToFloating, 1, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _logit_slope_loops = pointwise_loops<math::LogitSlope, {Domain::Floating, 1, 1, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
