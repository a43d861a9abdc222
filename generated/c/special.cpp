// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/special.h"

#include "capi/boundary.h"
#include "op/_logit.h"
#include "op/_logit_slope.h"
#include "op/_polygamma.h"
#include "op/digamma.h"
#include "op/erf.h"
#include "op/erfc.h"
#include "op/erfinv.h"
#include "op/lgamma.h"
#include "op/logit.h"
#include "op/polygamma.h"
#include "op/sinc.h"
#include "op/special_psi.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_erf(tensor* out, tensor self) {
  return guard("erf", out, [&] { give(out, opsmith::erf(borrow(self, "self"))); });
}
int atg_erf_(tensor* out, tensor self) {
  return guard("erf_", out, [&] { give(out, opsmith::erf_(borrow(self, "self"))); });
}
int atg_erf_out(tensor* out, tensor destination, tensor self) {
  return guard("erf", out, [&] { give(out, opsmith::erf_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_erfc(tensor* out, tensor self) {
  return guard("erfc", out, [&] { give(out, opsmith::erfc(borrow(self, "self"))); });
}
int atg_erfc_(tensor* out, tensor self) {
  return guard("erfc_", out, [&] { give(out, opsmith::erfc_(borrow(self, "self"))); });
}
int atg_erfc_out(tensor* out, tensor destination, tensor self) {
  return guard("erfc", out, [&] { give(out, opsmith::erfc_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_erfinv(tensor* out, tensor self) {
  return guard("erfinv", out, [&] { give(out, opsmith::erfinv(borrow(self, "self"))); });
}
int atg_erfinv_(tensor* out, tensor self) {
  return guard("erfinv_", out, [&] { give(out, opsmith::erfinv_(borrow(self, "self"))); });
}
int atg_erfinv_out(tensor* out, tensor destination, tensor self) {
  return guard("erfinv", out, [&] { give(out, opsmith::erfinv_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_lgamma(tensor* out, tensor self) {
  return guard("lgamma", out, [&] { give(out, opsmith::lgamma(borrow(self, "self"))); });
}
int atg_lgamma_(tensor* out, tensor self) {
  return guard("lgamma_", out, [&] { give(out, opsmith::lgamma_(borrow(self, "self"))); });
}
int atg_lgamma_out(tensor* out, tensor destination, tensor self) {
  return guard("lgamma", out, [&] { give(out, opsmith::lgamma_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_digamma(tensor* out, tensor self) {
  return guard("digamma", out, [&] { give(out, opsmith::digamma(borrow(self, "self"))); });
}
int atg_digamma_(tensor* out, tensor self) {
  return guard("digamma_", out, [&] { give(out, opsmith::digamma_(borrow(self, "self"))); });
}
int atg_digamma_out(tensor* out, tensor destination, tensor self) {
  return guard("digamma", out, [&] { give(out, opsmith::digamma_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_special_psi(tensor* out, tensor self) {
  return guard("psi", out, [&] { give(out, opsmith::special_psi(borrow(self, "self"))); });
}
int atg_special_psi_out(tensor* out, tensor destination, tensor self) {
  return guard("psi", out, [&] { give(out, opsmith::special_psi_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_polygamma(tensor* out, int64_t n, tensor self) {
  return guard("polygamma", out, [&] { give(out, opsmith::polygamma(n, borrow(self, "self"))); });
}
int atg_polygamma_out(tensor* out, tensor destination, int64_t n, tensor self) {
  return guard("polygamma", out, [&] { give(out, opsmith::polygamma_out(borrow(destination, "out"), n, borrow(self, "self"))); });
}

int atg__polygamma(tensor* out, tensor self, int64_t n) {
  return guard("_polygamma", out, [&] { give(out, opsmith::_polygamma(borrow(self, "self"), n)); });
}

int atg_sinc(tensor* out, tensor self) {
  return guard("sinc", out, [&] { give(out, opsmith::sinc(borrow(self, "self"))); });
}
int atg_sinc_(tensor* out, tensor self) {
  return guard("sinc_", out, [&] { give(out, opsmith::sinc_(borrow(self, "self"))); });
}
int atg_sinc_out(tensor* out, tensor destination, tensor self) {
  return guard("sinc", out, [&] { give(out, opsmith::sinc_out(borrow(destination, "out"), borrow(self, "self"))); });
}

int atg_logit(tensor* out, tensor self, at_number eps) {
  return guard("logit", out, [&] { give(out, opsmith::logit(borrow(self, "self"), optional_number<double>(eps))); });
}
int atg_logit_(tensor* out, tensor self, at_number eps) {
  return guard("logit_", out, [&] { give(out, opsmith::logit_(borrow(self, "self"), optional_number<double>(eps))); });
}
int atg_logit_out(tensor* out, tensor destination, tensor self, at_number eps) {
  return guard("logit", out, [&] { give(out, opsmith::logit_out(borrow(destination, "out"), borrow(self, "self"), optional_number<double>(eps))); });
}

int atg__logit(tensor* out, tensor self, double eps) {
  return guard("_logit", out, [&] { give(out, opsmith::_logit(borrow(self, "self"), eps)); });
}

int atg__logit_slope(tensor* out, tensor self, double eps) {
  return guard("_logit_slope", out, [&] { give(out, opsmith::_logit_slope(borrow(self, "self"), eps)); });
}
