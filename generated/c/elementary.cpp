// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/elementary.h"

#include "capi/boundary.h"
#include "op/exp.h"
#include "op/exp2.h"
#include "op/expm1.h"
#include "op/log.h"
#include "op/log10.h"
#include "op/log1p.h"
#include "op/log2.h"
#include "op/logaddexp.h"
#include "op/logaddexp2.h"
#include "op/rsqrt.h"
#include "op/sqrt.h"
#include "op/xlogy.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_exp(tensor* out, tensor self) {
  return guard("exp", out, [&] { give(out, opsmith::exp(borrow(self, "self"))); });
}
int atg_exp_(tensor* out, tensor self) {
  return guard("exp_", out, [&] { give(out, opsmith::exp_(borrow(self, "self"))); });
}
int atg_exp_out(tensor* out, tensor destination, tensor self) {
  return guard("exp", out, [&] { give(out, opsmith::exp_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_exp2(tensor* out, tensor self) {
  return guard("exp2", out, [&] { give(out, opsmith::exp2(borrow(self, "self"))); });
}
int atg_exp2_(tensor* out, tensor self) {
  return guard("exp2_", out, [&] { give(out, opsmith::exp2_(borrow(self, "self"))); });
}
int atg_exp2_out(tensor* out, tensor destination, tensor self) {
  return guard("exp2", out, [&] { give(out, opsmith::exp2_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_expm1(tensor* out, tensor self) {
  return guard("expm1", out, [&] { give(out, opsmith::expm1(borrow(self, "self"))); });
}
int atg_expm1_(tensor* out, tensor self) {
  return guard("expm1_", out, [&] { give(out, opsmith::expm1_(borrow(self, "self"))); });
}
int atg_expm1_out(tensor* out, tensor destination, tensor self) {
  return guard("expm1", out, [&] { give(out, opsmith::expm1_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_log(tensor* out, tensor self) {
  return guard("log", out, [&] { give(out, opsmith::log(borrow(self, "self"))); });
}
int atg_log_(tensor* out, tensor self) {
  return guard("log_", out, [&] { give(out, opsmith::log_(borrow(self, "self"))); });
}
int atg_log_out(tensor* out, tensor destination, tensor self) {
  return guard("log", out, [&] { give(out, opsmith::log_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_log2(tensor* out, tensor self) {
  return guard("log2", out, [&] { give(out, opsmith::log2(borrow(self, "self"))); });
}
int atg_log2_(tensor* out, tensor self) {
  return guard("log2_", out, [&] { give(out, opsmith::log2_(borrow(self, "self"))); });
}
int atg_log2_out(tensor* out, tensor destination, tensor self) {
  return guard("log2", out, [&] { give(out, opsmith::log2_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_log10(tensor* out, tensor self) {
  return guard("log10", out, [&] { give(out, opsmith::log10(borrow(self, "self"))); });
}
int atg_log10_(tensor* out, tensor self) {
  return guard("log10_", out, [&] { give(out, opsmith::log10_(borrow(self, "self"))); });
}
int atg_log10_out(tensor* out, tensor destination, tensor self) {
  return guard("log10", out, [&] { give(out, opsmith::log10_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_log1p(tensor* out, tensor self) {
  return guard("log1p", out, [&] { give(out, opsmith::log1p(borrow(self, "self"))); });
}
int atg_log1p_(tensor* out, tensor self) {
  return guard("log1p_", out, [&] { give(out, opsmith::log1p_(borrow(self, "self"))); });
}
int atg_log1p_out(tensor* out, tensor destination, tensor self) {
  return guard("log1p", out, [&] { give(out, opsmith::log1p_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_logaddexp(tensor* out, tensor self, tensor other) {
  return guard("logaddexp", out, [&] { give(out, opsmith::logaddexp(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_logaddexp_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("logaddexp", out, [&] { give(out, opsmith::logaddexp_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_logaddexp2(tensor* out, tensor self, tensor other) {
  return guard("logaddexp2", out, [&] { give(out, opsmith::logaddexp2(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_logaddexp2_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("logaddexp2", out, [&] { give(out, opsmith::logaddexp2_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_xlogy_tensor(tensor* out, tensor self, tensor other) {
  return guard("xlogy", out, [&] { give(out, opsmith::xlogy(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_xlogy_tensor_(tensor* out, tensor self, tensor other) {
  return guard("xlogy_", out, [&] { give(out, opsmith::xlogy_(borrow(self, "self"), borrow(other, "other"))); });
}
int atg_xlogy_tensor_out(tensor* out, tensor destination, tensor self, tensor other) {
  return guard("xlogy", out, [&] { give(out, opsmith::xlogy_out(borrow(destination, "out"), borrow(self, "self"), borrow(other, "other"))); });
}

int atg_sqrt(tensor* out, tensor self) {
  return guard("sqrt", out, [&] { give(out, opsmith::sqrt(borrow(self, "self"))); });
}
int atg_sqrt_(tensor* out, tensor self) {
  return guard("sqrt_", out, [&] { give(out, opsmith::sqrt_(borrow(self, "self"))); });
}
int atg_sqrt_out(tensor* out, tensor destination, tensor self) {
  return guard("sqrt", out, [&] { give(out, opsmith::sqrt_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_rsqrt(tensor* out, tensor self) {
  return guard("rsqrt", out, [&] { give(out, opsmith::rsqrt(borrow(self, "self"))); });
}
int atg_rsqrt_(tensor* out, tensor self) {
  return guard("rsqrt_", out, [&] { give(out, opsmith::rsqrt_(borrow(self, "self"))); });
}
int atg_rsqrt_out(tensor* out, tensor destination, tensor self) {
  return guard("rsqrt", out, [&] { give(out, opsmith::rsqrt_out(borrow(destination, "out"), borrow(self, "self"))); });
}
