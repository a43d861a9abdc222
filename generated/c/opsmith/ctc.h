/* Generated from the op schema. Edit that and run scripts/generate. */
#ifndef OPSMITH_OPS_CTC_H
#define OPSMITH_OPS_CTC_H

#include "opsmith/core.h"

/* ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
 * Minus the log-probability of each target sequence, over all its alignments with `log_probs` of shape (time, batch, classes). */
AT_API int atg_ctc_loss_tensor(tensor* out, tensor log_probs, tensor targets, tensor input_lengths, tensor target_lengths, int64_t blank, int64_t reduction, int zero_infinity);

/* ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
 * Minus the log-probability of each target sequence, over all its alignments with `log_probs` of shape (time, batch, classes). */
AT_API int atg_ctc_loss_intlist(tensor* out, tensor log_probs, tensor targets, const int64_t* input_lengths, int64_t input_lengths_len, const int64_t* target_lengths, int64_t target_lengths_len, int64_t blank, int64_t reduction, int zero_infinity);

/* _ctc(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool per_label, bool zero_infinity) -> (Tensor losses, Tensor log_alpha)
 * The loss of each sequence, and the log-probabilities of its prefixes. */
AT_API int atg__ctc(tensor* out, tensor log_probs, tensor targets, const int64_t* input_lengths, int64_t input_lengths_len, const int64_t* target_lengths, int64_t target_lengths_len, int64_t blank, int per_label, int zero_infinity);

/* _ctc_backward(Tensor grad_output, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank, bool per_label, bool zero_infinity, Tensor log_alpha) -> Tensor
 * The gradient of `_ctc`. */
AT_API int atg__ctc_backward(tensor* out, tensor grad_output, tensor log_probs, tensor targets, const int64_t* input_lengths, int64_t input_lengths_len, const int64_t* target_lengths, int64_t target_lengths_len, int64_t blank, int per_label, int zero_infinity, tensor log_alpha);

#endif
