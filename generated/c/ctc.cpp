// Generated from the op schema. Edit that and run scripts/generate.
#include "opsmith/ctc.h"

#include "capi/boundary.h"
#include "op/_ctc.h"
#include "op/_ctc_backward.h"
#include "op/ctc_loss.h"

using namespace opsmith;
using namespace opsmith::capi;

int atg_ctc_loss_tensor(tensor* out, tensor log_probs, tensor targets, tensor input_lengths, tensor target_lengths, int64_t blank, int64_t reduction, int zero_infinity) {
  return guard("ctc_loss", out, [&] { give(out, opsmith::ctc_loss(borrow(log_probs, "log_probs"), borrow(targets, "targets"), borrow(input_lengths, "input_lengths"), borrow(target_lengths, "target_lengths"), blank, reduction, zero_infinity != 0)); });
}

int atg_ctc_loss_intlist(tensor* out, tensor log_probs, tensor targets, const int64_t* input_lengths, int64_t input_lengths_len, const int64_t* target_lengths, int64_t target_lengths_len, int64_t blank, int64_t reduction, int zero_infinity) {
  return guard("ctc_loss", out, [&] { give(out, opsmith::ctc_loss(borrow(log_probs, "log_probs"), borrow(targets, "targets"), array_from(input_lengths, input_lengths_len), array_from(target_lengths, target_lengths_len), blank, reduction, zero_infinity != 0)); });
}

int atg__ctc(tensor* out, tensor log_probs, tensor targets, const int64_t* input_lengths, int64_t input_lengths_len, const int64_t* target_lengths, int64_t target_lengths_len, int64_t blank, int per_label, int zero_infinity) {
  return guard("_ctc", out, [&] { give(out, opsmith::_ctc(borrow(log_probs, "log_probs"), borrow(targets, "targets"), array_from(input_lengths, input_lengths_len), array_from(target_lengths, target_lengths_len), blank, per_label != 0, zero_infinity != 0)); });
}

int atg__ctc_backward(tensor* out, tensor grad_output, tensor log_probs, tensor targets, const int64_t* input_lengths, int64_t input_lengths_len, const int64_t* target_lengths, int64_t target_lengths_len, int64_t blank, int per_label, int zero_infinity, tensor log_alpha) {
  return guard("_ctc_backward", out, [&] { give(out, opsmith::_ctc_backward(borrow(grad_output, "grad_output"), borrow(log_probs, "log_probs"), borrow(targets, "targets"), array_from(input_lengths, input_lengths_len), array_from(target_lengths, target_lengths_len), blank, per_label != 0, zero_infinity != 0, borrow(log_alpha, "log_alpha"))); });
}
