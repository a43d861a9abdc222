/* Optimizers, which follow torch.optim. See core.h for ownership and errors. */
#ifndef OPSMITH_OPTIM_H
#define OPSMITH_OPTIM_H

#include "opsmith/core.h"

typedef struct C_optimizer* optimizer;

AT_API optimizer ato_sgd(double lr, double momentum, double dampening, double weight_decay,
                         int nesterov);
AT_API optimizer ato_adam(double lr, double beta1, double beta2, double weight_decay);
/* The optimizer takes references of its own. */
AT_API void ato_add_parameters(optimizer self, const tensor* parameters, int count);
/* These two apply from the next step, and keep the state. For Adam the momentum is beta1. */
AT_API void ato_set_learning_rate(optimizer self, double lr);
AT_API void ato_set_momentum(optimizer self, double momentum);
/* Fills the gradients with zeros. A step passes over parameters that have none. */
AT_API void ato_zero_grad(optimizer self);
AT_API void ato_step(optimizer self);
AT_API void ato_free(optimizer self);

/* The same updates for a caller that keeps the state itself. All return a status. */
typedef struct {
  double lr, momentum, dampening, weight_decay;
  int nesterov, maximize;
} ato_sgd_options;

typedef struct {
  double lr, beta1, beta2, eps, weight_decay;
  int decoupled_weight_decay, maximize;
} ato_adam_options;

/* Whether the options make sense. The updates take them as they are, as a schedule may set any. */
AT_API int ato_sgd_check(ato_sgd_options options);
AT_API int ato_adam_check(ato_adam_options options);
/* `velocity` is null without momentum, and is not read on the first step. */
AT_API int ato_sgd_update(tensor parameter, tensor grad, tensor velocity, int first_step,
                          ato_sgd_options options);
/* The state starts as zeros, with one element in `step`. `max_exp_avg_sq` is null without AMSGrad.
 */
AT_API int ato_adam_update(tensor parameter, tensor grad, tensor step, tensor exp_avg,
                           tensor exp_avg_sq, tensor max_exp_avg_sq, ato_adam_options options);

#endif
