// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/random.h"

#include "capi/boundary.h"
#include "op/_uniform.h"
#include "op/uniform_.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg__uniform(tensor* out, tensor self, double from, double to, at_generator generator) {
  return guard("_uniform", out, [&] { give(out, opsmith::_uniform(borrow(self, "self"), from, to, generator_from(generator))); });
}
int atg__uniform_(tensor* out, tensor self, double from, double to, at_generator generator) {
  return guard("_uniform_", out, [&] { give(out, opsmith::_uniform_(borrow(self, "self"), from, to, generator_from(generator))); });
}

int atg_uniform_(tensor* out, tensor self, double from, double to, at_generator generator) {
  return guard("uniform_", out, [&] { give(out, opsmith::uniform_(borrow(self, "self"), from, to, generator_from(generator))); });
}
