// Connectionist temporal classification, by the forward-backward recursion on logarithms. The
// states of a sequence are its labels with a blank around each.
#include <algorithm>
#include <cmath>

#include "core/allocator.h"
#include "core/parallel.h"
#include "op/_ctc.h"
#include "op/_ctc_backward.h"

namespace opsmith {
namespace {

constexpr float kImpossible = -__builtin_inf();

template <class T>
T log_sum(T a, T b, T c = kImpossible) {
  if (b > a) std::swap(a, b);
  if (c > a) std::swap(a, c);
  if (a == kImpossible) return b + c;  // Keeps a NaN.
  return a + std::log(1 + std::exp(b - a) + (c == kImpossible ? 0 : std::exp(c - a)));
}

struct Sequence {
  int64_t index, time, length, blank;
  const int64_t* labels;

  int64_t states() const { return 2 * length + 1; }
  int64_t label(int64_t state) const { return state % 2 ? labels[state / 2] : blank; }
  // Whether a path may reach `state` from two before it, passing over a blank.
  bool skips_to(int64_t state) const {
    return state % 2 && state > 1 && state < states() && label(state) != label(state - 2);
  }
  template <class T>
  T log_likelihood(const T* log_alpha, int64_t width) const {
    if (time == 0) return length == 0 ? 0 : kImpossible;
    const T* last = log_alpha + (time - 1) * width + states() - 1;
    return log_sum(last[0], length > 0 ? last[-1] : kImpossible);
  }
  double divisor(bool per_label) const { return per_label && length > 0 ? length : 1; }
};

void for_each_sequence(const Tensor& log_probs, const Tensor& targets, IntList input_lengths,
                       IntList target_lengths, int64_t blank,
                       FunctionRef<void(const Sequence&)> body) {
  const int64_t batch = log_probs.size(1), classes = log_probs.size(2);
  const Scratch<Sequence> sequences(batch);
  const int64_t* labels = targets.data<int64_t>();
  for (int64_t i = 0; i < batch; ++i) {
    sequences[i] = {i, input_lengths[i], target_lengths[i], blank, labels};
    for (int64_t j = 0; j < target_lengths[i]; ++j)
      OPSMITH_CHECK(labels[j] >= 0 && labels[j] < classes, "target ", labels[j],
                    " is out of bounds for ", classes, " classes");
    labels += targets.dim() == 1 ? target_lengths[i] : targets.size(1);
  }
  parallel_for(batch, grain_for(100 * log_probs.size(0) * (targets.numel() / batch + 1)),
               [&](int64_t begin, int64_t end) {
                 for (int64_t i = begin; i < end; ++i) body(sequences[i]);
               });
}

}  // namespace

void _ctc_cpu(const Tensors<2>& out, const Tensor& log_probs, const Tensor& targets,
              IntList input_lengths, IntList target_lengths, int64_t blank, bool per_label,
              bool zero_infinity) {
  const int64_t time = log_probs.size(0), batch = log_probs.size(1), classes = log_probs.size(2),
                width = out[1].size(2);
  dispatch_float(log_probs.dtype(), [&]<class T>() {
    for_each_sequence(
        log_probs, targets, input_lengths, target_lengths, blank, [&](const Sequence& sequence) {
          T* log_alpha = out[1].data<T>() + sequence.index * time * width;
          std::fill_n(log_alpha, time * width, kImpossible);
          for (int64_t t = 0; t < sequence.time; ++t) {
            const T* emitted = log_probs.data<T>() + (t * batch + sequence.index) * classes;
            T* now = log_alpha + t * width;
            const T* before = t > 0 ? now - width : nullptr;
            for (int64_t s = 0; s < std::min(sequence.states(), 2 * t + 2); ++s) {
              now[s] = emitted[sequence.label(s)];
              if (before)
                now[s] += log_sum(before[s], s > 0 ? before[s - 1] : kImpossible,
                                  sequence.skips_to(s) ? before[s - 2] : kImpossible);
            }
          }
          const T total = sequence.log_likelihood(log_alpha, width);
          out[0].data<T>()[sequence.index] =
              zero_infinity && total == kImpossible ? 0 : (0 - total) / sequence.divisor(per_label);
        });
  });
}

void _ctc_backward_cpu(const Tensor& out, const Tensor& grad_output, const Tensor& log_probs,
                       const Tensor& targets, IntList input_lengths, IntList target_lengths,
                       int64_t blank, bool per_label, bool zero_infinity, const Tensor& log_alpha) {
  const int64_t time = log_probs.size(0), batch = log_probs.size(1), classes = log_probs.size(2),
                width = log_alpha.size(2);
  dispatch_float(log_probs.dtype(), [&]<class T>() {
    for_each_sequence(
        log_probs, targets, input_lengths, target_lengths, blank, [&](const Sequence& sequence) {
          const T* prefixes = log_alpha.data<T>() + sequence.index * time * width;
          const T total = sequence.log_likelihood(prefixes, width);
          const T scale = grad_output.data<T>()[sequence.index] / sequence.divisor(per_label);
          const int64_t states = sequence.states(),
                        steps = zero_infinity && total == kImpossible ? 0 : sequence.time;
          // The log-probability of what follows the current step, from each state.
          const Scratch<T> rest(states + 1);
          for (int64_t s = 0; s <= states; ++s)
            rest[s] = s == states - 1 || s == states - 2 ? 0 : kImpossible;
          for (int64_t t = time - 1; t >= 0; --t) {
            const int64_t offset = (t * batch + sequence.index) * classes;
            const T* emitted = log_probs.data<T>() + offset;
            T* grad = out.data<T>() + offset;
            if (t >= steps) {
              std::fill_n(grad, classes, 0);
              continue;
            }
            // PyTorch adds each class's probability, a term that log_softmax's gradient cancels.
            for (int64_t c = 0; c < classes; ++c) grad[c] = std::exp(emitted[c]) * scale;
            for (int64_t s = 0; s < states; ++s) {
              grad[sequence.label(s)] -=
                  std::exp(prefixes[t * width + s] + rest[s] - total) * scale;
              rest[s] += emitted[sequence.label(s)];
            }
            for (int64_t s = 0; s < states; ++s)
              rest[s] = log_sum(rest[s], rest[s + 1],
                                sequence.skips_to(s + 2) ? rest[s + 2] : kImpossible);
          }
        });
  });
}

}  // namespace opsmith
