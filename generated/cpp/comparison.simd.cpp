// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/comparison.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> eq_tensor_loops = pointwise_loops<math::Eq, {Domain::All, 2, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> ne_tensor_loops = pointwise_loops<math::Ne, {Domain::All, 2, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> lt_tensor_loops = pointwise_loops<math::Lt, {Domain::All, 2, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> le_tensor_loops = pointwise_loops<math::Le, {Domain::All, 2, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> gt_tensor_loops = pointwise_loops<math::Gt, {Domain::All, 2, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> ge_tensor_loops = pointwise_loops<math::Ge, {Domain::All, 2, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> isnan_loops = pointwise_loops<math::IsNan, {Domain::All, 1, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> isinf_loops = pointwise_loops<math::IsInf, {Domain::All, 1, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> isposinf_loops = pointwise_loops<math::IsPosInf, {Domain::All, 1, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> isneginf_loops = pointwise_loops<math::IsNegInf, {Domain::All, 1, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> isfinite_loops = pointwise_loops<math::IsFinite, {Domain::All, 1, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> _isclose_loops = pointwise_loops<math::IsClose, {Domain::Floating, 2, 3, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> where_self_loops = pointwise_loops<math::Where, {Domain::All, 3, 0, 0b1, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
