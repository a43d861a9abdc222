// From TorchScript's syntax to the graph form. Ops and callees stay names, to be found if reached.
#pragma once

#include "formats/script_program.h"

namespace opsmith::formats {

graph::Graph lower(std::string_view name, const Definition& function, const Program& program);

// The value of a default or a class's constant. It may not call functions or compute on tensors.
IValue evaluate_constant(const Definition& expression, const Program& program);

}  // namespace opsmith::formats
