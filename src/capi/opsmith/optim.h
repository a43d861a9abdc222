/* Optimizers. See core.h for ownership and errors. */
#ifndef OPSMITH_OPTIM_H
#define OPSMITH_OPTIM_H

#include "opsmith/core.h"

#endif
