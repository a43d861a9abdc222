/* Saves and loads tensors in the current folder. It prints what fails. */
#include <opsmith.h>

#include "expect.h"

static const char* const names[] = {"layer|weight", "class", "\303\251 \"q\"\\"};

typedef struct {
  tensor tensors[3];
  int count;
} Loaded;

static void keep(void* context, const char* name, tensor value) {
  Loaded* loaded = context;
  EXPECT(strcmp(name, names[loaded->count]) == 0);
  loaded->tensors[loaded->count++] = value;
}

int main(void) {
  const float values[] = {1, 2, 3, 4, 5, 6};
  const int64_t sizes[] = {2, 3}, last[] = {2}, steps = -((int64_t)1 << 40);
  const char* const same[] = {"a", "a"};
  tensor saved[3], one;
  Loaded loaded = {{NULL}, 0};
  int i;

  saved[0] = at_tensor_of_data(values, sizes, 2, sizeof(float), AT_FLOAT32);
  saved[1] = at_get(saved[0], 1);
  saved[2] = at_tensor_of_data(&steps, NULL, 0, sizeof steps, AT_INT64);
  at_set_requires_grad(saved[0], 1);
  at_save_multi(saved, names, 3, "many.ot");
  at_save(saved[1], "one.ot");
  one = at_load("one.ot");
  at_load_callback_with_device("many.ot", &loaded, keep, -1);
  EXPECT(get_and_reset_last_err() == NULL && loaded.count == 3);
  EXPECT(at_double_value_at_indexes(one, last, 1) == 6);
  EXPECT(at_requires_grad(loaded.tensors[0]) && !at_requires_grad(loaded.tensors[2]));
  EXPECT(at_data_ptr(loaded.tensors[1]) == (float*)at_data_ptr(loaded.tensors[0]) + 3);
  EXPECT(at_int64_value_at_indexes(loaded.tensors[2], NULL, 0) == steps);

  at_save_multi(saved, same, 2, "many.ot");
  EXPECT(failed_with("two tensors are named 'a'"));
  at_save_multi(saved, NULL, 2, "many.ot");
  EXPECT(failed_with("null"));
  at_save(NULL, "one.ot");
  EXPECT(failed_with("null"));
  at_load_callback("many.ot", NULL, NULL);
  EXPECT(failed_with("null"));
  EXPECT(at_load("many.ot") == NULL && failed_with("at_load_callback"));
  EXPECT(at_load("absent.ot") == NULL && failed_with("absent.ot: No such file"));

  for (i = 0; i < 3; ++i) at_free(saved[i]), at_free(loaded.tensors[i]);
  at_free(one);
  return failures;
}
