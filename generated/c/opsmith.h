/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_H
#define OPSMITH_H

#include "opsmith/core.h"
#include "opsmith/autograd.h"
#include "opsmith/optim.h"

#include "opsmith/activation.h"
#include "opsmith/arithmetic.h"
#include "opsmith/clamping.h"
#include "opsmith/comparison.h"
#include "opsmith/conversion.h"
#include "opsmith/division.h"
#include "opsmith/dropout.h"
#include "opsmith/elementary.h"
#include "opsmith/extremes.h"
#include "opsmith/factory.h"
#include "opsmith/indexing.h"
#include "opsmith/join.h"
#include "opsmith/logic.h"
#include "opsmith/matmul.h"
#include "opsmith/norms.h"
#include "opsmith/padding.h"
#include "opsmith/random.h"
#include "opsmith/rearrange.h"
#include "opsmith/reduction.h"
#include "opsmith/representation.h"
#include "opsmith/reshaping.h"
#include "opsmith/rounding.h"
#include "opsmith/scan.h"
#include "opsmith/scatter.h"
#include "opsmith/special.h"
#include "opsmith/statistics.h"
#include "opsmith/triangle.h"
#include "opsmith/trigonometry.h"
#include "opsmith/view.h"

#endif
