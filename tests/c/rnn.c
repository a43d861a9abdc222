/* An LSTM cell over the program's own buffer. It prints each line that does not hold. */
#include <opsmith.h>

#include "expect.h"

enum { INPUT = 3, HIDDEN = 2, BATCH = 2, WEIGHTS = 4 * HIDDEN * (INPUT + HIDDEN + 2) };
static const at_rnn cell = {AT_RNN_LSTM, INPUT, HIDDEN, 1, 1, 0, 0};

static tensor over(double* data, int64_t rows, int64_t columns) {
  const int64_t sizes[] = {rows, columns}, strides[] = {columns, 1};
  const at_callback no_owner = {NULL, NULL, NULL};
  tensor made = NULL;
  EXPECT(!at_from_memory(&made, data, sizes, strides, 2, AT_FLOAT64, 0, no_owner));
  return made;
}

static void free_all(tensor* tensors, int count) {
  while (count--) at_free(tensors[count]);
}

static double sum_of_output(tensor weights, tensor input, tensor h, tensor c) {
  tensor out[4];
  double values[BATCH * HIDDEN], sum = 0;
  EXPECT(!at_rnn_forward(out, cell, weights, input, h, c));
  at_copy_data(out[0], values, BATCH * HIDDEN, sizeof(double));
  for (int i = 0; i < BATCH * HIDDEN; ++i) sum += values[i];
  free_all(out, 4);
  return sum;
}

int main(void) {
  double w[WEIGHTS], x[] = {1, -2, 0.5, 0.25, 0, -1}, ones[] = {1, 1, 1, 1};
  double h_0[] = {0.5, -0.5, 0.1, 0.9}, c_0[] = {-1, 2, 0.3, 0.7};
  for (int i = 0; i < WEIGHTS; ++i) w[i] = (i * 7 % 11 - 5) / 10.0;
  tensor given[] = {over(w, 1, WEIGHTS), over(x, BATCH, INPUT), over(h_0, BATCH, HIDDEN),
                    over(c_0, BATCH, HIDDEN), over(ones, BATCH, HIDDEN)};
  tensor weights = given[0], input = given[1], h = given[2], c = given[3], seed = given[4];
  tensor blocks[5], out[4], grads[4];

  at_rnn_sizes sizes;
  EXPECT(!at_rnn_get_sizes(&sizes, cell, AT_FLOAT64, 1, BATCH));
  EXPECT(sizes.num_states == 2 && sizes.num_gates == 4 && sizes.weight_bytes == sizeof w);

  EXPECT(!at_rnn_view(blocks, cell, weights, 0) && !blocks[4]);
  EXPECT(at_data_ptr(blocks[0]) == w && at_data_ptr(blocks[1]) == w + 4 * HIDDEN * INPUT);
  EXPECT(at_data_ptr(blocks[3]) == w + WEIGHTS - 4 * HIDDEN);
  free_all(blocks, 5);

  EXPECT(!at_rnn_forward(out, cell, weights, input, h, c));
  EXPECT(at_numel(out[3]) * 8 == sizes.workspace_bytes);
  EXPECT(!at_rnn_backward(grads, cell, weights, input, h, c, out[3], seed, NULL, NULL));
  double* const arrays[] = {x, h_0, c_0, w};
  for (int which = 0; which < 4; ++which) {
    for (int64_t i = 0; i < at_numel(grads[which]); ++i) {
      const double step = 1e-6, kept = arrays[which][i];
      arrays[which][i] = kept + step;
      const double above = sum_of_output(weights, input, h, c);
      arrays[which][i] = kept - step;
      const double slope = (above - sum_of_output(weights, input, h, c)) / (2 * step);
      arrays[which][i] = kept;
      const double error = slope - ((double*)at_data_ptr(grads[which]))[i];
      EXPECT(error < 1e-8 && error > -1e-8);
    }
  }
  free_all(out, 4);
  free_all(grads, 4);

  EXPECT(at_rnn_forward(out, cell, weights, input, h, input) == AT_RUNTIME_ERROR);
  EXPECT(failed_with("expected c_0 of shape [2, 2], got [2, 3]"));
  EXPECT(at_rnn_forward(out, cell, input, input, h, c) && failed_with("weights of 56 elements"));
  EXPECT(at_rnn_view(blocks, cell, weights, 1) == AT_INDEX_ERROR && failed_with("cell"));
  EXPECT(at_rnn_view(NULL, cell, weights, 0) == AT_VALUE_ERROR && failed_with("'out' is null"));
  const at_rnn unknown = {9, 1, 1, 1, 0, 0, 0};
  EXPECT(at_rnn_get_sizes(&sizes, unknown, AT_FLOAT32, 1, 1) && failed_with("unknown mode 9"));
  free_all(given, 5);
  return failures;
}
