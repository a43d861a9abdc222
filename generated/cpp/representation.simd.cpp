// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/representation.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> signbit_loops = pointwise_loops<math::Signbit, {Domain::All, 1, 0, 0b0, true, true}>();
constinit extern const LoopTable<PointwiseLoop> copysign_tensor_loops = pointwise_loops<math::Copysign, {Domain::ToFloating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> ldexp_tensor_loops = pointwise_loops<math::Ldexp, {Domain::ToFloating, 2, 0, 0b0, false, true}>();
constinit extern const LoopTable<PointwiseLoop> _nextafter_loops = pointwise_loops<math::Nextafter, {Domain::Integer, 2, 2, 0b0, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
