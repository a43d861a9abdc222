// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/trigonometry.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> sin_loops = pointwise_loops<math::Sin, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> cos_loops = pointwise_loops<math::Cos, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> tan_loops = pointwise_loops<math::Tan, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> asin_loops = pointwise_loops<math::Asin, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> acos_loops = pointwise_loops<math::Acos, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> atan_loops = pointwise_loops<math::Atan, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> atan2_loops = pointwise_loops<math::Atan2, {Domain::ToFloating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> hypot_loops = pointwise_loops<math::Hypot, {Domain::Floating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> sinh_loops = pointwise_loops<math::Sinh, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> cosh_loops = pointwise_loops<math::Cosh, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> asinh_loops = pointwise_loops<math::Asinh, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> acosh_loops = pointwise_loops<math::Acosh, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> atanh_loops = pointwise_loops<math::Atanh, {Domain::ToFloating, 1, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
