// What can be told about an archive's code without running it. Both lower every function.
#pragma once

#include "formats/script_program.h"

namespace opsmith::formats {

// Whether a call may assign an attribute, or change a list or dict that outlives it.
bool changes_state(const Program& program);

// A dict from each op that the code names and we lack to the first place that names it.
IValue ops_missing_for(const Program& program);

}  // namespace opsmith::formats
