// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/elementary.h"

#include "capi/boundary.h"
#include "op/cos.h"
#include "op/erf.h"
#include "op/exp.h"
#include "op/expm1.h"
#include "op/log.h"
#include "op/log1p.h"
#include "op/rsqrt.h"
#include "op/sin.h"
#include "op/sqrt.h"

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

int atg_log1p(tensor* out, tensor self) {
  return guard("log1p", out, [&] { give(out, opsmith::log1p(borrow(self, "self"))); });
}
int atg_log1p_(tensor* out, tensor self) {
  return guard("log1p_", out, [&] { give(out, opsmith::log1p_(borrow(self, "self"))); });
}
int atg_log1p_out(tensor* out, tensor destination, tensor self) {
  return guard("log1p", out, [&] { give(out, opsmith::log1p_out(borrow(destination, "out"), borrow(self, "self"))); });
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

int atg_sin(tensor* out, tensor self) {
  return guard("sin", out, [&] { give(out, opsmith::sin(borrow(self, "self"))); });
}
int atg_sin_(tensor* out, tensor self) {
  return guard("sin_", out, [&] { give(out, opsmith::sin_(borrow(self, "self"))); });
}
int atg_sin_out(tensor* out, tensor destination, tensor self) {
  return guard("sin", out, [&] { give(out, opsmith::sin_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_cos(tensor* out, tensor self) {
  return guard("cos", out, [&] { give(out, opsmith::cos(borrow(self, "self"))); });
}
int atg_cos_(tensor* out, tensor self) {
  return guard("cos_", out, [&] { give(out, opsmith::cos_(borrow(self, "self"))); });
}
int atg_cos_out(tensor* out, tensor destination, tensor self) {
  return guard("cos", out, [&] { give(out, opsmith::cos_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_erf(tensor* out, tensor self) {
  return guard("erf", out, [&] { give(out, opsmith::erf(borrow(self, "self"))); });
}
int atg_erf_(tensor* out, tensor self) {
  return guard("erf_", out, [&] { give(out, opsmith::erf_(borrow(self, "self"))); });
}
int atg_erf_out(tensor* out, tensor destination, tensor self) {
  return guard("erf", out, [&] { give(out, opsmith::erf_out(borrow(destination, "out"), borrow(self, "self"))); });
}
