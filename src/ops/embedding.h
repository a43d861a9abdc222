// The operators that the gradients of the embedding ops use.
#pragma once

#include "ops/operators.h"
