// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/dropout.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<PointwiseLoop> native_dropout_backward_loops = pointwise_loops<math::MaskedScale, {Domain::Floating, 2, 1, 0b10, false, true}>();

}  // namespace opsmith::OPSMITH_ISA
