// Generated from the op schema. Edit that and run scripts/generate.
#include "cpu/loops.h"
#include "ops/reduction.h"

namespace opsmith::OPSMITH_ISA {

constinit extern const LoopTable<ReductionLoop> sum_loops = reduction_loops<math::Sum, Domain::All>();
constinit extern const LoopTable<ReductionLoop> sum_dim_intlist_loops = reduction_loops<math::Sum, Domain::All>();
constinit extern const LoopTable<ReductionLoop> amax_loops = reduction_loops<math::Largest, Domain::All>();
constinit extern const LoopTable<ReductionLoop> amin_loops = reduction_loops<math::Smallest, Domain::All>();
constinit extern const LoopTable<ReductionLoop> all_dims_loops = reduction_loops<math::All, Domain::Logical>();
constinit extern const LoopTable<ReductionLoop> any_dims_loops = reduction_loops<math::Any, Domain::Logical>();
constinit extern const LoopTable<ReductionLoop> prod_dim_int_loops = reduction_loops<math::Product, Domain::All>();
constinit extern const LoopTable<ReductionLoop> _nansum_loops = reduction_loops<math::NanSum, Domain::Floating>();

}  // namespace opsmith::OPSMITH_ISA
