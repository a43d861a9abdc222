// One step for one parameter. The caller keeps the state: Python in its `state` dict, C in an
// Optimizer.
#pragma once

#include "core/isa.h"
#include "core/tensor.h"

namespace opsmith::optim {

struct SgdOptions {
  double lr, momentum = 0, dampening = 0, weight_decay = 0;
  bool nesterov = false, maximize = false;

  void check() const;
};

struct AdamOptions {
  double lr, beta1 = 0.9, beta2 = 0.999, eps = 1e-8, weight_decay = 0;
  bool decoupled_weight_decay = false, maximize = false;

  void check() const;
};

// `velocity` is undefined without momentum. On the first step its contents are not read.
void sgd_update(const Tensor& parameter, const Tensor& grad, const Tensor& velocity,
                bool first_step, const SgdOptions& options);

// `step` is a CPU number that counts the updates. `max_exp_avg_sq` is undefined without AMSGrad.
void adam_update(const Tensor& parameter, const Tensor& grad, const Tensor& step,
                 const Tensor& exp_avg, const Tensor& exp_avg_sq, const Tensor& max_exp_avg_sq,
                 const AdamOptions& options);

// What a kernel works on: contiguous float32 or float64 tensors of one size. Unused state is
// undefined.
struct UpdateOperands {
  Tensor parameter, grad, state[3];
};

}  // namespace opsmith::optim

namespace opsmith {

OPSMITH_PER_ISA(void sgd_cpu(const optim::UpdateOperands& operands,
                             const optim::SgdOptions& options, bool first_step))
OPSMITH_PER_ISA(void adam_cpu(const optim::UpdateOperands& operands,
                              const optim::AdamOptions& options, double step))

}  // namespace opsmith
