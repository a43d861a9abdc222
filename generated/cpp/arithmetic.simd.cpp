// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/arithmetic.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> add_tensor_loops = pointwise_loops<math::Add, {Domain::All, 2, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> sub_tensor_loops = pointwise_loops<math::Sub, {Domain::Numeric, 2, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> mul_tensor_loops = pointwise_loops<math::Mul, {Domain::All, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> div_tensor_loops = pointwise_loops<math::Div, {Domain::ToFloating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> addcmul_loops = pointwise_loops<math::Addcmul, {Domain::Numeric, 3, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> addcdiv_loops = pointwise_loops<math::Addcdiv, {Domain::Floating, 3, 1, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> lerp_tensor_loops = pointwise_loops<math::Lerp, {Domain::Floating, 3, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> neg_loops = pointwise_loops<math::Neg, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> abs_loops = pointwise_loops<math::Abs, {Domain::Numeric, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> sign_loops = pointwise_loops<math::Sign, {Domain::All, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> reciprocal_loops = pointwise_loops<math::Reciprocal, {Domain::ToFloating, 1, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _pow_loops = pointwise_loops<math::Pow, {Domain::Numeric, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> maximum_loops = pointwise_loops<math::Maximum, {Domain::All, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> minimum_loops = pointwise_loops<math::Minimum, {Domain::All, 2, 0, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
