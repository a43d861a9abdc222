// nll_loss and cross_entropy over class indices. A sample is one line of the input along its
// classes.
#include <algorithm>
#include <cstring>

#include "core/allocator.h"
#include "core/parallel.h"
#include "cpu/softmax.h"
#include "cpu/widened.h"
#include "op/_cross_entropy.h"
#include "op/_cross_entropy_backward.h"
#include "op/_nll_loss_backward.h"
#include "op/nll_loss.h"
#include "ops/loss_reduction.h"
#include "ops/softmax.h"
#include "ops/transfer.h"

namespace opsmith {
namespace {

auto* const softmax_on_cpu = OPSMITH_PICK(softmax_lines);

template <class T>
class Samples {
 public:
  // Checks every target.
  Samples(IntList sizes, const Tensor& target, const Tensor& weight, int64_t reduction,
          int64_t ignore_index)
      : split(split_at(sizes, class_dim(sizes))),
        count(target.numel()),
        target_(target.dtype() == DType::Int64 ? target : packed_copy(target, DType::Int64)),
        classes_(target_.data<int64_t>()),
        weights_(weight.defined() ? weight.data<T>() : nullptr),
        reduction_(reduction),
        ignore_index_(ignore_index) {
    int64_t kept = 0;
    double total_weight = 0;
    for (int64_t i = 0; i < count; ++i) {
      if (is_ignored(i)) continue;
      const int64_t index = classes_[i];
      OPSMITH_CHECK_AS(Index, index >= 0 && index < split.size, "Target ", index,
                       " is out of bounds for ", split.size, " classes");
      ++kept;
      if (weights_) total_weight += weights_[index];
    }
    if (reduction == kReduceMean) divisor_ = weights_ ? total_weight : kept;
  }

  // The losses of `batches` batch entries from `first`, whose log-probabilities start at
  // `log_probs`.
  void pick(T* losses, const T* log_probs, int64_t first, int64_t batches) const {
    for (int64_t i = first * split.inner; batches-- > 0; log_probs += area())
      for (int64_t j = 0; j < split.inner; ++j, ++i)
        losses[i] = is_ignored(i) ? 0 : -log_probs[place(i, j)] * weight(i);
  }

  // Has `fill` compute the loss of each sample, and reduces them in a fixed order.
  void reduce(const Tensor& out, FunctionRef<void(T*)> fill) const {
    if (reduction_ == kReduceNone) return fill(out.data<T>());
    const Scratch<T> scratch(count);
    T* losses = scratch.data();
    fill(losses);
    double total = 0;
    for (int64_t i = 0; i < count; ++i) total += losses[i];
    *out.data<T>() = total / divisor_;
  }

  // The gradient of each sample's loss in one batch entry.
  void shares(T* out, const T* grad, int64_t batch) const {
    const T scale = 1 / divisor_;
    for (int64_t j = 0, i = batch * split.inner; j < split.inner; ++j, ++i)
      out[j] = is_ignored(i) ? 0 : grad[reduction_ == kReduceNone ? i : 0] * scale * weight(i);
  }

  // Takes each share from the element of its target, in one batch entry.
  void subtract(T* entry, const T* shares, int64_t batch) const {
    for (int64_t j = 0, i = batch * split.inner; j < split.inner; ++j, ++i)
      if (!is_ignored(i)) entry[place(i, j)] -= shares[j];
  }

  int64_t area() const { return split.size * split.inner; }
  // Calls body(first, batches) in parallel, on runs of batch entries that stay in the cache.
  void in_chunks(FunctionRef<void(int64_t, int64_t)> body) const {
    const int64_t chunk = std::max<int64_t>(8192 / area(), 1);
    parallel_for(ceil_div(split.outer, chunk), grain_for(4 * chunk * area()),
                 [&](int64_t begin, int64_t end) {
                   for (int64_t first = begin * chunk; first < end * chunk; first += chunk)
                     body(first, std::min(chunk, split.outer - first));
                 });
  }

  const Split split;
  const int64_t count;

 private:
  bool is_ignored(int64_t sample) const { return classes_[sample] == ignore_index_; }
  T weight(int64_t sample) const { return weights_ ? weights_[classes_[sample]] : 1; }
  int64_t place(int64_t sample, int64_t column) const {
    return classes_[sample] * split.inner + column;
  }

  Tensor target_;
  const int64_t* classes_;
  const T* weights_;
  int64_t reduction_, ignore_index_;
  double divisor_ = 1;
};

}  // namespace

void nll_loss_cpu(const Tensor& out, const Tensor& self, const Tensor& target, const Tensor& weight,
                  int64_t reduction, int64_t ignore_index) {
  if (is_half(out.dtype()))
    return run_widened(nll_loss_cpu, out, self, target, weight, reduction, ignore_index);
  dispatch_float(out.dtype(), [&]<class T>() {
    const Samples<T> samples(self.sizes(), target, weight, reduction, ignore_index);
    samples.reduce(out, [&](T* losses) {
      if (samples.count > 0) samples.pick(losses, self.data<T>(), 0, samples.split.outer);
    });
  });
}

void _nll_loss_backward_cpu(const Tensor& out, const Tensor& grad_output, IntList input_sizes,
                            const Tensor& target, const Tensor& weight, int64_t reduction,
                            int64_t ignore_index) {
  if (is_half(out.dtype()))
    return run_widened(_nll_loss_backward_cpu, out, grad_output, input_sizes, target, weight,
                       reduction, ignore_index);
  dispatch_float(out.dtype(), [&]<class T>() {
    const Samples<T> samples(out.sizes(), target, weight, reduction, ignore_index);
    samples.in_chunks([&](int64_t first, int64_t batches) {
      const Scratch<T> scratch(samples.split.inner);
      T *shares = scratch.data(), *entry = out.data<T>() + first * samples.area();
      std::memset(entry, 0, batches * samples.area() * sizeof(T));
      for (int64_t batch = first; batch < first + batches; ++batch, entry += samples.area()) {
        samples.shares(shares, grad_output.data<T>(), batch);
        samples.subtract(entry, shares, batch);
      }
    });
  });
}

void _cross_entropy_cpu(const Tensor& out, const Tensor& self, const Tensor& target,
                        const Tensor& weight, int64_t reduction, int64_t ignore_index) {
  if (is_half(out.dtype()))
    return run_widened(_cross_entropy_cpu, out, self, target, weight, reduction, ignore_index);
  if (self.numel() == 0) return nll_loss_cpu(out, self, target, weight, reduction, ignore_index);
  dispatch_float(out.dtype(), [&]<class T>() {
    const Samples<T> samples(self.sizes(), target, weight, reduction, ignore_index);
    samples.reduce(out, [&](T* losses) {
      samples.in_chunks([&](int64_t first, int64_t batches) {
        const Scratch<T> log_probs(batches * samples.area());
        softmax_on_cpu(log_probs.data(), self.data<T>() + first * samples.area(), out.dtype(),
                       {batches, samples.split.size, samples.split.inner}, true);
        samples.pick(losses, log_probs.data(), first, batches);
      });
    });
  });
}

void _cross_entropy_backward_cpu(const Tensor& out, const Tensor& grad_output, const Tensor& self,
                                 const Tensor& target, const Tensor& weight, int64_t reduction,
                                 int64_t ignore_index) {
  if (is_half(out.dtype()))
    return run_widened(_cross_entropy_backward_cpu, out, grad_output, self, target, weight,
                       reduction, ignore_index);
  dispatch_float(out.dtype(), [&]<class T>() {
    const Samples<T> samples(self.sizes(), target, weight, reduction, ignore_index);
    const int64_t size = samples.split.size, inner = samples.split.inner, area = samples.area();
    const T* grad = grad_output.data<T>();
    samples.in_chunks([&](int64_t first, int64_t batches) {
      const Scratch<T> scratch(inner);
      T *shares = scratch.data(), *entry = out.data<T>() + first * area;
      softmax_on_cpu(entry, self.data<T>() + first * area, out.dtype(), {batches, size, inner},
                     false);
      for (int64_t batch = first; batch < first + batches; ++batch, entry += area) {
        samples.shares(shares, grad, batch);
        if (inner == 1) {
          const T share = *shares;
          for (int64_t i = 0; i < size; ++i) entry[i] *= share;
        } else {
          for (int64_t i = 0; i < area; i += inner)
            for (int64_t j = 0; j < inner; ++j) entry[i + j] *= shares[j];
        }
        samples.subtract(entry, shares, batch);
      }
    });
  });
}

}  // namespace opsmith
