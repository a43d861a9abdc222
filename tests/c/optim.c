/* Optimizers from C. It prints where each one takes two weights, for comparison with PyTorch, and
 * each line that does not hold. */
#include <opsmith.h>

#include "expect.h"

static tensor pair(double a, double b) {
  return at_tensor_of_data((double[]){a, b}, (int64_t[]){2}, 1, sizeof(double), AT_FLOAT64);
}

static double element(tensor x, int64_t i) { return at_double_value_at_indexes(x, &i, 1); }

static void set_grad(tensor x, double a, double b) {
  tensor grad = pair(a, b);
  EXPECT(!at_set_grad(x, grad));
  at_free(grad);
}

/* Another optimizer, with the options and the state of the first. */
static optimizer resumed(optimizer first, tensor x) {
  ato_options options;
  const char* names[ATO_STATE_SLOTS];
  EXPECT(!ato_get_options(&options, first, 0) && !ato_state_names(names, options));
  optimizer second = ato_new(options);
  ato_add_parameters(second, &x, 1);
  for (int slot = 0; slot < ATO_STATE_SLOTS; ++slot) {
    tensor state = NULL;
    if (!names[slot]) continue;
    EXPECT(!ato_get_state(&state, first, x, names[slot]) && state);
    EXPECT(!ato_set_state(second, x, names[slot], state));
    at_free(state);
  }
  ato_free(first);
  return second;
}

static void train(optimizer chosen, int has_momentum) {
  tensor x = pair(1, -2);
  ato_add_parameters(chosen, &x, 1);
  for (int step = 0; step < 6; ++step) {
    set_grad(x, 3.0 / (1 + step * step), step - 2.5);
    ato_step(chosen);
    if (step == 1) ato_set_learning_rate(chosen, 0.05);
    if (step == 2 && has_momentum) ato_set_momentum(chosen, 0.25);
    if (step == 3) chosen = resumed(chosen, x);
  }
  printf("%.17g %.17g\n", element(x, 0), element(x, 1));
  ato_free(chosen);
  at_free(x);
}

static void groups(void) {
  tensor x = pair(1, 1), y = pair(1, 1), state = x, wide = NULL;
  ato_options options;
  optimizer both = ato_sgd(0.5, 0, 0, 0, 0);
  EXPECT(!ato_default_options(&options, ATO_ADAGRAD) && options.lr == 0.01);
  ato_add_parameters(both, &x, 1);
  EXPECT(ato_add_group(both, (tensor[]){y, x}, 2, options) == -1 && failed_with("added twice"));
  EXPECT(ato_add_group(both, &y, 1, options) == 1 && ato_group_count(both) == 2);
  options.lr = 0.25;
  options.eps = 0;
  EXPECT(!ato_set_options(both, 1, options));
  EXPECT(!ato_get_state(&state, both, y, "sum") && !state);

  ato_set_momentum(both, 0.5);
  EXPECT(failed_with("Adagrad has no momentum"));
  EXPECT(ato_set_options(both, 0, options) && failed_with("from SGD to Adagrad"));
  EXPECT(ato_get_options(&options, both, 2) == AT_INDEX_ERROR && failed_with("no group 2"));
  EXPECT(!ato_get_options(&options, both, 0) && options.momentum == 0);
  EXPECT(ato_get_state(&state, both, y, "exp_avg") && failed_with("its state is [sum, step]"));
  EXPECT(!atg_unsqueeze(&wide, x, 0));
  EXPECT(ato_set_state(both, y, "sum", wide) && failed_with("sum must have shape [2], got [1, 2]"));
  EXPECT(ato_get_state(&state, both, wide, "sum") && failed_with("not one of"));
  options.rule = 9;
  EXPECT(!ato_new(options) && failed_with("no update rule with the code 9"));
  EXPECT(!ato_rms_prop(0.1, -1, 0, 0, 0, 0) && failed_with("ato_rms_prop: alpha must be"));

  set_grad(x, 1, 2);
  set_grad(y, 4, -4);
  ato_step(both);
  EXPECT(element(x, 1) == 0 && element(y, 0) == 0.75 && element(y, 1) == 1.25);
  EXPECT(!ato_set_state(both, y, "sum", NULL) && !ato_get_state(&state, both, y, "sum") && !state);
  ato_zero_grad(both);
  EXPECT(!at_grad(&state, y) && state && element(state, 0) == 0);
  ato_free(both);
  at_free(state);
  at_free(wide);
  at_free(y);
  at_free(x);
}

static void clipping(void) {
  tensor x = pair(0, 0), norm = NULL, grad = NULL;
  set_grad(x, 3, -4);
  EXPECT(!at_grad(&grad, x) && !ato_clip_grad_norm(NULL, &x, 1, 6, 2, 1) && element(grad, 0) == 3);
  EXPECT(!ato_clip_grad_norm(&norm, &x, 1, 3.5, 1, 1));
  EXPECT(at_double_value_at_indexes(norm, NULL, 0) == 7);
  EXPECT(element(grad, 0) < 1.5 && element(grad, 0) > 1.49999);
  EXPECT(!ato_clip_grad_value(&x, 1, 1.75) && element(grad, 1) == -1.75);
  EXPECT(ato_clip_grad_value(NULL, 1, 1) == AT_VALUE_ERROR && failed_with("null"));
  at_free(grad);
  at_free(norm);
  at_free(x);
}

int main(void) {
  train(ato_sgd(0.1, 0.9, 0.2, 0.01, 0), 1);
  train(ato_adam(0.1, 0.8, 0.5, 0.1), 1);
  train(ato_adamw(0.1, 0.8, 0.5, 0.1), 1);
  train(ato_amsgrad(0.1, 0.8, 0.5, 0.1), 1);
  train(ato_rms_prop(0.1, 0.9, 1e-3, 0.1, 0.5, 1), 1);
  train(ato_adagrad(0.1, 0.2, 0.3, 0.4, 1e-3), 0);
  groups();
  clipping();
  EXPECT(!get_and_reset_last_err());
  return failures;
}
