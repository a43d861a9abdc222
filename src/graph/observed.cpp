#include "graph/observed.h"

#include <algorithm>

namespace opsmith::graph {

ObservedOp::ObservedOp(ObservedCall& call) {
  const std::string_view signature = call.row.signature;
  name = join({signature.substr(0, signature.find_first_of(".(")), call.in_place ? "_" : ""});
  const registry::Overloads overloads = registry::find(name);
  schema = *std::ranges::find(overloads, &call.row, &registry::Schema::row);
  const registry::Parameter* parameter = schema->parameters.data();
  for (IValue& value : call.arguments) {
    if (parameter - schema->parameters.data() != schema->options_at) {
      arguments.push_back({parameter++, &value});
      continue;
    }
    options_ = value.to_tuple();  // Of dtype, layout, device and pin_memory, the first and third.
    arguments.insert(arguments.end(), {{parameter, &options_[0]}, {parameter + 2, &options_[1]}});
    parameter += 4;
  }
}

bool same_elements(const Tensor& a, const Tensor& b) {
  return &a.storage() == &b.storage() && a.storage_offset() == b.storage_offset() &&
         a.dtype() == b.dtype() && a.sizes() == b.sizes() && a.strides() == b.strides();
}

}  // namespace opsmith::graph
