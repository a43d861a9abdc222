// An observed call in the terms of its signature, and what else the observers share.
#pragma once

#include "core/observer.h"
#include "registry/schema.h"

namespace opsmith::graph {

struct ObservedOp {
  struct Argument {
    const registry::Parameter* parameter;
    IValue* value;  // The call's own, but for a factory's `dtype` and `device`.
  };

  explicit ObservedOp(ObservedCall& call);
  ObservedOp(const ObservedOp&) = delete;

  std::string name;  // With the `_` of an in-place form, and without the overload.
  const registry::Schema* schema;
  std::vector<Argument> arguments;

 private:
  std::vector<IValue> options_;
};

// Whether two handles are the same view of the same storage.
bool same_elements(const Tensor& a, const Tensor& b);

}  // namespace opsmith::graph
