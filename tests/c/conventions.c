/* The C ABI's rules on ownership and errors. It prints each line that does not hold. */
#include <opsmith.h>

#include "expect.h"

static int releases;

static void count_release(void* context) { releases += context == &releases; }

static void errors(tensor matrix) {
  tensor out = NULL, undefined = at_new_tensor();
  EXPECT(atg_mm(&out, matrix, matrix) == AT_RUNTIME_ERROR && !out);
  EXPECT(at_dim(matrix) == 2); /* A success leaves the message alone. */
  EXPECT(failed_with("mm: inner sizes must match, got shapes [2, 3] and [2, 3]"));
  EXPECT(!get_and_reset_last_err());
  EXPECT(atg_unsqueeze(&out, matrix, 5) == AT_INDEX_ERROR && failed_with("unsqueeze"));
  EXPECT(atg_neg(&out, NULL) == AT_VALUE_ERROR && failed_with("'self' is null"));
  EXPECT(atg_neg(NULL, matrix) == AT_VALUE_ERROR && failed_with("'out' is null"));
  EXPECT(atg_view(&out, matrix, NULL, 2) == AT_VALUE_ERROR && failed_with("is null"));
  EXPECT(atg_sum(&out, matrix, 9) == AT_TYPE_ERROR && failed_with("dtype code 9"));
  EXPECT(atg_add_tensor(&out, matrix, matrix, at_none()) && failed_with("expected a number"));
  EXPECT(undefined && !at_defined(undefined) && !at_requires_grad(undefined));
  EXPECT(at_scalar_type(undefined) == -1 && failed_with("undefined"));
  EXPECT(!at_tensor_of_data("", (int64_t[]){1}, 1, 1, AT_FLOAT32) && failed_with("4 bytes"));
  float room[7];
  at_copy_data(matrix, room, 7, sizeof(float));
  EXPECT(failed_with("cannot copy 7 elements"));
  EXPECT(!ato_sgd(-1, 0, 0, 0, 0) && failed_with("lr must be at least 0"));
  ato_step(NULL);
  EXPECT(failed_with("ato_step"));
  at_free(undefined);
  at_free(NULL);
}

static void forms(tensor matrix) {
  tensor two = NULL, same = NULL, total = NULL, *rows = NULL;
  int64_t count = 0;
  EXPECT(!at_operand(&two, at_int(2)) && !atg_mul_tensor_(&same, matrix, two) && same == matrix);
  EXPECT(!atg_sum_dim_intlist(&total, matrix, NULL, AT_NONE, 0, AT_FLOAT64));
  EXPECT(at_scalar_type(total) == AT_FLOAT64 && at_double_value_at_indexes(total, NULL, 0) == 42);
  EXPECT(!atg_unbind_int(&rows, &count, matrix, 0) && count == 2);
  EXPECT(at_int64_value_at_indexes(rows[1], (int64_t[]){-1}, 1) == 12);
  for (int64_t i = 0; i < count; ++i) at_free(rows[i]);
  free(rows);
  at_free(total);
  at_free(same);
  at_free(two);
}

static void foreign_memory(void) {
  double data[] = {1, 2, 3};
  const at_callback owner = {NULL, &releases, count_release};
  tensor reversed = NULL, out = NULL;
  EXPECT(!at_from_memory(&reversed, data + 2, (int64_t[]){3}, (int64_t[]){-1}, 1, AT_FLOAT64, 1,
                         owner));
  EXPECT(atg_zero_(&out, reversed) && failed_with("read-only"));
  tensor first = at_get(reversed, 0);
  at_free(reversed);
  EXPECT(releases == 0 && at_double_value_at_indexes(first, NULL, 0) == 3);
  at_free(first);
  EXPECT(releases == 1);
}

static void gradients(tensor matrix) {
  tensor square = NULL, unused = NULL, grads[2] = {NULL, NULL}, accumulated = matrix;
  atg_ones(&unused, NULL, 0, (at_options){AT_NONE, AT_NONE});
  EXPECT(!at_set_requires_grad(matrix, 1) && !at_set_requires_grad(unused, 1));
  EXPECT(at_grad_set_enabled(0) == 1 && at_grad_set_enabled(1) == 0);
  atg_mul_tensor(&square, matrix, matrix);
  at_run_backward(&square, 1, (tensor[]){matrix, unused}, 2, grads, 0, 0);
  EXPECT(at_double_value_at_indexes(grads[0], (int64_t[]){1, 2}, 2) == 24);
  EXPECT(grads[1] && !at_defined(grads[1]));
  EXPECT(!at_grad(&accumulated, matrix) && !accumulated);

  /* Adam's first step is the learning rate, whatever the gradient. */
  optimizer adam = ato_adam(1, 0.9, 0.999, 0);
  ato_add_parameters(adam, (tensor[]){matrix, unused}, 2);
  at_set_grad(matrix, grads[0]);
  ato_set_learning_rate(adam, 0.5);
  ato_step(adam);
  const double moved = at_double_value_at_indexes(matrix, (int64_t[]){1, 2}, 2);
  EXPECT(moved > 11.499 && moved < 11.501 && at_double_value_at_indexes(unused, NULL, 0) == 1);
  ato_free(adam);
  at_free(grads[0]);
  at_free(grads[1]);
  at_free(unused);
  at_free(square);
}

int main(void) {
  const float values[] = {1, 2, 3, 4, 5, 6};
  tensor matrix = at_tensor_of_data(values, (int64_t[]){2, 3}, 2, sizeof(float), AT_FLOAT32);
  errors(matrix);
  forms(matrix);
  foreign_memory();
  gradients(matrix);
  at_free(matrix);
  EXPECT(!get_and_reset_last_err());
  return failures;
}
