#include "opsmith/optim.h"

#include "capi/boundary.h"
#include "optim/optimizer.h"

using namespace opsmith::capi;
using namespace opsmith::optim;

namespace {

Optimizer& borrow_optimizer(optimizer handle) {
  if (!handle) null_argument("self");
  return *reinterpret_cast<Optimizer*>(handle);
}

optimizer make(const char* name, const Optimizer::Options& options) {
  return guard_value<optimizer>(
      name, nullptr, [&] { return reinterpret_cast<optimizer>(new Optimizer(options)); });
}

template <class Change>
void change_options(const char* name, optimizer self, const Change& change) {
  guard(name, [&] {
    Optimizer::Options options = borrow_optimizer(self).options();
    std::visit(change, options);
    borrow_optimizer(self).set_options(options);
  });
}

double& momentum_of(SgdOptions& options) { return options.momentum; }
double& momentum_of(AdamOptions& options) { return options.beta1; }

SgdOptions from_c(const ato_sgd_options& c) {
  return {c.lr, c.momentum, c.dampening, c.weight_decay, c.nesterov != 0, c.maximize != 0};
}

AdamOptions from_c(const ato_adam_options& c) {
  return {c.lr,           c.beta1, c.beta2, c.eps, c.weight_decay, c.decoupled_weight_decay != 0,
          c.maximize != 0};
}

}  // namespace

optimizer ato_sgd(double lr, double momentum, double dampening, double weight_decay, int nesterov) {
  return make(__func__, SgdOptions{lr, momentum, dampening, weight_decay, nesterov != 0});
}

optimizer ato_adam(double lr, double beta1, double beta2, double weight_decay) {
  return make(__func__,
              AdamOptions{.lr = lr, .beta1 = beta1, .beta2 = beta2, .weight_decay = weight_decay});
}

void ato_add_parameters(optimizer self, const tensor* parameters, int count) {
  guard(__func__, [&] {
    borrow_optimizer(self).add_parameters(borrow_list(parameters, count, "parameters"));
  });
}

void ato_set_learning_rate(optimizer self, double lr) {
  change_options(__func__, self, [&](auto& options) { options.lr = lr; });
}

void ato_set_momentum(optimizer self, double momentum) {
  change_options(__func__, self, [&](auto& options) { momentum_of(options) = momentum; });
}

void ato_zero_grad(optimizer self) {
  guard(__func__, [&] { borrow_optimizer(self).zero_grad(); });
}

void ato_step(optimizer self) {
  guard(__func__, [&] { borrow_optimizer(self).step(); });
}

void ato_free(optimizer self) { delete reinterpret_cast<Optimizer*>(self); }

int ato_sgd_check(ato_sgd_options options) {
  return guard("SGD", [&] { from_c(options).check(); });
}

int ato_adam_check(ato_adam_options options) {
  return guard("Adam", [&] { from_c(options).check(); });
}

int ato_sgd_update(tensor parameter, tensor grad, tensor velocity, int first_step,
                   ato_sgd_options options) {
  return guard("SGD", [&] {
    sgd_update(borrow(parameter, "parameter"), borrow(grad, "grad"), borrow_optional(velocity),
               first_step, from_c(options));
  });
}

int ato_adam_update(tensor parameter, tensor grad, tensor step, tensor exp_avg, tensor exp_avg_sq,
                    tensor max_exp_avg_sq, ato_adam_options options) {
  return guard("Adam", [&] {
    adam_update(borrow(parameter, "parameter"), borrow(grad, "grad"), borrow(step, "step"),
                borrow(exp_avg, "exp_avg"), borrow(exp_avg_sq, "exp_avg_sq"),
                borrow_optional(max_exp_avg_sq), from_c(options));
  });
}
