// Calling an op on values whose types are known only at run time. As everywhere, messages leave
// out the op's name, which the caller puts in front.
#pragma once

#include "registry/schema.h"

namespace opsmith::registry {

struct Attribute {
  std::string_view name;
  IValue value;
};

// Calls the first overload that the arguments suit, with defaults for those left out.
//
// `inputs` fill the parameters in order, but a tensor steps over those that `attributes` name, and
// a run of tensors may stand for a `Tensor[]`. Any value may be text; see coerce.h. Unless `outs`
// is empty, it has a tensor per result, to write that to and to return in its place.
IValue invoke(const Overloads& overloads, ArrayRef<IValue> inputs, ArrayRef<Attribute> attributes,
              TensorList outs = {});

// A result as a list of tensors: undefined for None, and 0-dim for a number.
TensorVector tensors_of(const IValue& result);

}  // namespace opsmith::registry
