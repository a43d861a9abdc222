// The types that ops' declarations use.
#pragma once

#include "core/isa.h"
#include "core/random.h"
#include "core/tensor.h"
