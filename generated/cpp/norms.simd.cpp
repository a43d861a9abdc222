// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/norms.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<ReductionLoop> _sum_of_squares_loops = reduction_loops<math::SumOfSquares, Domain::Floating>();
constinit extern const LoopTable<ReductionLoop> _sum_of_magnitudes_loops = reduction_loops<math::SumOfMagnitudes, Domain::Floating>();

}  // namespace opsmith::OPSMITH_ISA
