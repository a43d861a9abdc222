/* Stopping a backward pass, or an archive's loops, which may never end. */
#ifndef OPSMITH_INTERRUPT_H
#define OPSMITH_INTERRUPT_H

#include "opsmith/core.h"

/* Every thread that is in such a run calls `check` up to ten times a second. A result other than 0
 * fails that thread's call with AT_CALLBACK_FAILED. Null removes the check. */
AT_API void atm_set_interrupt_check(int (*check)(void));

#endif
