/* Fits y = 2 a - 3 b + 0.5 through the C ABI. docs/c-api.md says how to build it. */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 64, FEATURES = 2, STEPS = 300 };

/* Failures leave a message behind, so one test after a run of calls is enough. */
static void stop_on_error(void) {
  char* message = get_and_reset_last_err();
  if (!message) return;
  fprintf(stderr, "%s\n", message);
  free(message);
  exit(1);
}

int main(void) {
  float inputs[SAMPLES][FEATURES], targets[SAMPLES];
  for (int i = 0; i < SAMPLES; ++i) {
    inputs[i][0] = i % 8 / 4.0f - 1;
    inputs[i][1] = i / 8 / 4.0f - 1;
    targets[i] = 2 * inputs[i][0] - 3 * inputs[i][1] + 0.5f;
  }
  tensor x =
      at_tensor_of_data(inputs, (int64_t[]){SAMPLES, FEATURES}, 2, sizeof(float), AT_FLOAT32);
  tensor y = at_tensor_of_data(targets, (int64_t[]){SAMPLES, 1}, 2, sizeof(float), AT_FLOAT32);

  const at_options options = {AT_FLOAT32, AT_CPU};
  tensor weight = NULL, bias = NULL;
  atg_zeros(&weight, (int64_t[]){1, FEATURES}, 2, options);
  atg_zeros(&bias, (int64_t[]){1}, 1, options);
  at_set_requires_grad(weight, 1);
  at_set_requires_grad(bias, 1);
  optimizer sgd = ato_sgd(0.1, 0.9, 0, 0, 0);
  ato_add_parameters(sgd, (tensor[]){weight, bias}, 2);
  stop_on_error();

  for (int step = 0; step < STEPS; ++step) {
    tensor predicted = NULL, loss = NULL;
    atg_linear(&predicted, x, weight, bias);
    atg_mse_loss(&loss, predicted, y, 1 /* mean */);
    ato_zero_grad(sgd);
    at_backward(loss, 0, 0);
    ato_step(sgd);
    at_free(loss);
    at_free(predicted);
    stop_on_error();
  }

  float learned[FEATURES];
  at_copy_data(weight, learned, FEATURES, sizeof(float));
  const double offset = at_double_value_at_indexes(bias, (int64_t[]){0}, 1);
  stop_on_error();
  printf("y = %.3f a %+.3f b %+.3f\n", learned[0], learned[1], offset);

  ato_free(sgd);
  at_free(bias);
  at_free(weight);
  at_free(y);
  at_free(x);
  return 0;
}
