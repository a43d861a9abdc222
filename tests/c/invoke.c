/* Runs the calls that it reads, and writes their results and gradients. tests/other_processors.py
 * compares what it writes on different processors. Every count is an int64.
 *
 *   call:   text (an op, or an archive's path), count, and that many of: text (a name), value
 *   value:  TEXT text | LIST count values | TENSOR dtype requires_grad dim sizes item_size bytes
 *   answer: for each tensor its dtype, count and elements as doubles; then END or FAILED */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

enum { TEXT, LIST, TENSOR, END = -1, FAILED = -2, MOST = 256 };

static tensor leaves[MOST], roots[MOST], seeds[MOST];
static int leaf_count, root_count;

static int64_t read_count(void) {
  int64_t count;
  if (fread(&count, sizeof count, 1, stdin) != 1) exit(0);
  return count;
}

static char* read_bytes(void) {
  const size_t size = read_count();
  char* bytes = calloc(size + 1, 1);
  if (fread(bytes, 1, size, stdin) != size) exit(1);
  return bytes;
}

static ivalue read_value(void) {
  const int64_t kind = read_count();
  if (kind == TEXT) return ati_string(read_bytes());
  if (kind == LIST) {
    tensor items[MOST];
    const int count = read_count();
    for (int i = 0; i < count; ++i) {
      ivalue item = read_value();
      items[i] = ati_tag(item) == ATI_TENSOR ? ati_to_tensor(item) : NULL;
    }
    return ati_tensor_list(items, count);
  }
  const int dtype = read_count(), requires_grad = read_count(), dim = read_count();
  int64_t sizes[MOST];
  for (int i = 0; i < dim; ++i) sizes[i] = read_count();
  const size_t item_size = read_count();
  tensor made = at_tensor_of_data(read_bytes(), sizes, dim, item_size, dtype);
  if (requires_grad) at_set_requires_grad(leaves[leaf_count++] = made, 1);
  return ati_tensor(made);
}

static void write_numbers(int64_t dtype, const void* doubles, int64_t count) {
  fwrite((int64_t[]){dtype, count}, sizeof(int64_t), 2, stdout);
  fwrite(doubles, sizeof(double), count, stdout);
}

static void write_tensor(tensor x) {
  tensor wide = NULL;
  if (!x || !at_defined(x)) return;
  double* numbers = calloc(at_numel(x) + 1, sizeof(double));
  if (atg_to_dtype(&wide, x, AT_FLOAT64, 0, 0, AT_PRESERVE)) exit(1);
  at_copy_data(wide, numbers, at_numel(x), sizeof(double));
  write_numbers(at_scalar_type(x), numbers, at_numel(x));
  at_free(wide), free(numbers);
  /* A seed of ones would hide the gradient of a softmax. */
  if (at_requires_grad(x) && !atg_tanh(&seeds[root_count], x)) roots[root_count++] = x;
}

static void write_value(ivalue value) {
  ivalue items[MOST];
  tensor tensors[MOST];
  switch (ati_tag(value)) {
    case ATI_TENSOR: write_tensor(ati_to_tensor(value)); break;
    case ATI_INT: write_numbers(AT_INT64, (double[]){ati_to_int(value)}, 1); break;
    case ATI_BOOL: write_numbers(AT_BOOL, (double[]){ati_to_bool(value)}, 1); break;
    case ATI_DOUBLE: write_numbers(AT_FLOAT64, (double[]){ati_to_double(value)}, 1); break;
    case ATI_TUPLE:
      ati_to_tuple(value, items, ati_length(value));
      for (int i = 0; i < ati_length(value); ++i) write_value(items[i]);
      break;
    case ATI_TENSOR_LIST:
      ati_to_tensor_list(value, tensors, ati_length(value));
      for (int i = 0; i < ati_length(value); ++i) write_tensor(tensors[i]);
  }
}

/* Later calls run the optimised plan. */
static int run_archive(const char* path, const ivalue* arguments, int count) {
  at_module module = atm_load(path);
  at_grad_set_enabled(0);
  ivalue result = NULL;
  for (int i = 0; i < 4 && (result = atm_forward_(module, arguments, count)); ++i)
    write_value(result);
  at_grad_set_enabled(1);
  return !result;
}

static int run_op(const char* name, const char* const* keys, const ivalue* values, int count) {
  ivalue result = NULL;
  tensor grads[MOST];
  if (ati_invoke(&result, name, NULL, 0, keys, values, count, NULL, 0)) return 1;
  write_value(result);
  /* Some ops have no gradient, and then none is written. */
  if (root_count && !at_differentiate(grads, roots, seeds, root_count, leaves, leaf_count, 0, 0))
    for (int i = 0; i < leaf_count; ++i) write_tensor(grads[i]);
  return 0;
}

static int ignore(const char* warning) { return !warning; }

int main(void) {
  at_set_warning_handler(ignore);
  for (;;) {
    const char *name = read_bytes(), *keys[MOST];
    ivalue values[MOST];
    const int count = read_count();
    leaf_count = root_count = 0;
    for (int i = 0; i < count; ++i) {
      keys[i] = read_bytes();
      values[i] = read_value();
    }
    at_manual_seed(1);
    const int failed =
        name[0] == '/' ? run_archive(name, values, count) : run_op(name, keys, values, count);
    fwrite((int64_t[]){failed ? FAILED : END}, sizeof(int64_t), 1, stdout);
    fflush(stdout);
  }
}
