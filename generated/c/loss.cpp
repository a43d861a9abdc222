// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/loss.h"

#include "capi/boundary.h"
#include "op/_binary_entropy.h"
#include "op/_binary_entropy_backward.h"
#include "op/_huber_loss.h"
#include "op/_kl_div.h"
#include "op/_l1_loss.h"
#include "op/_logit_entropy.h"
#include "op/_logit_entropy_backward.h"
#include "op/_mse_loss.h"
#include "op/_rounded_error.h"
#include "op/_rounded_error_backward.h"
#include "op/_squared_error.h"
#include "op/_squared_error_backward.h"
#include "op/binary_cross_entropy.h"
#include "op/binary_cross_entropy_with_logits.h"
#include "op/gaussian_nll_loss.h"
#include "op/hinge_embedding_loss.h"
#include "op/huber_loss.h"
#include "op/kl_div.h"
#include "op/l1_loss.h"
#include "op/margin_ranking_loss.h"
#include "op/mse_loss.h"
#include "op/multilabel_soft_margin_loss.h"
#include "op/poisson_nll_loss.h"
#include "op/smooth_l1_loss.h"
#include "op/soft_margin_loss.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg__mse_loss(tensor* out, tensor self, tensor target, int64_t reduction, tensor weight) {
  return guard("mse_loss", out, [&] { give(out, opsmith::_mse_loss(borrow(self, "self"), borrow(target, "target"), reduction, borrow_optional(weight))); });
}

int atg_mse_loss(tensor* out, tensor self, tensor target, int64_t reduction) {
  return guard("mse_loss", out, [&] { give(out, opsmith::mse_loss(borrow(self, "self"), borrow(target, "target"), reduction)); });
}

int atg__squared_error(tensor* out, tensor self, tensor target) {
  return guard("_squared_error", out, [&] { give(out, opsmith::_squared_error(borrow(self, "self"), borrow(target, "target"))); });
}

int atg__squared_error_backward(tensor* out, tensor grad_output, tensor self, tensor target, double share) {
  return guard("_squared_error_backward", out, [&] { give(out, opsmith::_squared_error_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), borrow(target, "target"), share)); });
}

int atg__l1_loss(tensor* out, tensor self, tensor target, int64_t reduction, tensor weight) {
  return guard("l1_loss", out, [&] { give(out, opsmith::_l1_loss(borrow(self, "self"), borrow(target, "target"), reduction, borrow_optional(weight))); });
}

int atg_l1_loss(tensor* out, tensor self, tensor target, int64_t reduction) {
  return guard("l1_loss", out, [&] { give(out, opsmith::l1_loss(borrow(self, "self"), borrow(target, "target"), reduction)); });
}

int atg_smooth_l1_loss(tensor* out, tensor self, tensor target, int64_t reduction, double beta) {
  return guard("smooth_l1_loss", out, [&] { give(out, opsmith::smooth_l1_loss(borrow(self, "self"), borrow(target, "target"), reduction, beta)); });
}

int atg__huber_loss(tensor* out, tensor self, tensor target, int64_t reduction, double delta, tensor weight) {
  return guard("huber_loss", out, [&] { give(out, opsmith::_huber_loss(borrow(self, "self"), borrow(target, "target"), reduction, delta, borrow_optional(weight))); });
}

int atg_huber_loss(tensor* out, tensor self, tensor target, int64_t reduction, double delta) {
  return guard("huber_loss", out, [&] { give(out, opsmith::huber_loss(borrow(self, "self"), borrow(target, "target"), reduction, delta)); });
}

int atg__rounded_error(tensor* out, tensor self, tensor target, double knee, double divisor, double slope) {
  return guard("_rounded_error", out, [&] { give(out, opsmith::_rounded_error(borrow(self, "self"), borrow(target, "target"), knee, divisor, slope)); });
}

int atg__rounded_error_backward(tensor* out, tensor grad_output, tensor self, tensor target, double knee, double divisor, double slope) {
  return guard("_rounded_error_backward", out, [&] { give(out, opsmith::_rounded_error_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), borrow(target, "target"), knee, divisor, slope)); });
}

int atg_binary_cross_entropy(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction) {
  return guard("binary_cross_entropy", out, [&] { give(out, opsmith::binary_cross_entropy(borrow(self, "self"), borrow(target, "target"), borrow_optional(weight), reduction)); });
}

int atg__binary_entropy(tensor* out, tensor self, tensor target) {
  return guard("_binary_entropy", out, [&] { give(out, opsmith::_binary_entropy(borrow(self, "self"), borrow(target, "target"))); });
}

int atg__binary_entropy_backward(tensor* out, tensor grad_output, tensor self, tensor target) {
  return guard("_binary_entropy_backward", out, [&] { give(out, opsmith::_binary_entropy_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), borrow(target, "target"))); });
}

int atg_binary_cross_entropy_with_logits(tensor* out, tensor self, tensor target, tensor weight, tensor pos_weight, int64_t reduction) {
  return guard("binary_cross_entropy_with_logits", out, [&] { give(out, opsmith::binary_cross_entropy_with_logits(borrow(self, "self"), borrow(target, "target"), borrow_optional(weight), borrow_optional(pos_weight), reduction)); });
}

int atg__logit_entropy(tensor* out, tensor self, tensor target) {
  return guard("_logit_entropy", out, [&] { give(out, opsmith::_logit_entropy(borrow(self, "self"), borrow(target, "target"))); });
}

int atg__logit_entropy_backward(tensor* out, tensor grad_output, tensor self, tensor target) {
  return guard("_logit_entropy_backward", out, [&] { give(out, opsmith::_logit_entropy_backward(borrow(grad_output, "grad_output"), borrow(self, "self"), borrow(target, "target"))); });
}

int atg_multilabel_soft_margin_loss(tensor* out, tensor self, tensor target, tensor weight, int64_t reduction) {
  return guard("multilabel_soft_margin_loss", out, [&] { give(out, opsmith::multilabel_soft_margin_loss(borrow(self, "self"), borrow(target, "target"), borrow_optional(weight), reduction)); });
}

int atg_soft_margin_loss(tensor* out, tensor self, tensor target, int64_t reduction) {
  return guard("soft_margin_loss", out, [&] { give(out, opsmith::soft_margin_loss(borrow(self, "self"), borrow(target, "target"), reduction)); });
}

int atg__kl_div(tensor* out, tensor self, tensor target, int64_t reduction, int log_target) {
  return guard("kl_div", out, [&] { give(out, opsmith::_kl_div(borrow(self, "self"), borrow(target, "target"), reduction, log_target != 0)); });
}

int atg_kl_div(tensor* out, tensor self, tensor target, int64_t reduction, int log_target) {
  return guard("kl_div", out, [&] { give(out, opsmith::kl_div(borrow(self, "self"), borrow(target, "target"), reduction, log_target != 0)); });
}

int atg_poisson_nll_loss(tensor* out, tensor input, tensor target, int log_input, int full, double eps, int64_t reduction) {
  return guard("poisson_nll_loss", out, [&] { give(out, opsmith::poisson_nll_loss(borrow(input, "input"), borrow(target, "target"), log_input != 0, full != 0, eps, reduction)); });
}

int atg_gaussian_nll_loss(tensor* out, tensor self, tensor target, tensor var, int full, double eps, int64_t reduction) {
  return guard("gaussian_nll_loss", out, [&] { give(out, opsmith::gaussian_nll_loss(borrow(self, "self"), borrow(target, "target"), borrow(var, "var"), full != 0, eps, reduction)); });
}

int atg_margin_ranking_loss(tensor* out, tensor input1, tensor input2, tensor target, double margin, int64_t reduction) {
  return guard("margin_ranking_loss", out, [&] { give(out, opsmith::margin_ranking_loss(borrow(input1, "input1"), borrow(input2, "input2"), borrow(target, "target"), margin, reduction)); });
}

int atg_hinge_embedding_loss(tensor* out, tensor self, tensor target, double margin, int64_t reduction) {
  return guard("hinge_embedding_loss", out, [&] { give(out, opsmith::hinge_embedding_loss(borrow(self, "self"), borrow(target, "target"), margin, reduction)); });
}
