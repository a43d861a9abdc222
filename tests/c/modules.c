/* Runs vision.pt and language.pt. It prints one score, and each line that does not hold. */
#include <opsmith.h>

#include "expect.h"

static tensor ones(const int64_t* sizes, int dim, int dtype) {
  const at_options options = {dtype, AT_CPU};
  tensor made = NULL;
  atg_ones(&made, sizes, dim, options);
  return made;
}

static at_module load_from_memory(const char* path) {
  static char bytes[1 << 20];
  FILE* file = fopen(path, "rb");
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  at_module module = atm_load_str_on_device(bytes, size, -1);
  EXPECT(!atm_load_str(bytes, size / 2) && failed_with("atm_load_str"));
  memset(bytes, 0, size);
  fclose(file);
  return module;
}

static void vision(void) {
  const int64_t sizes[] = {1, 2, 5, 5}, place[] = {0, 1};
  at_module module = load_from_memory("vision.pt");
  tensor image = ones(sizes, 4, AT_FLOAT64), scores;
  atm_to(module, -1, AT_INT32, false);
  EXPECT(failed_with("requires grad"));
  atm_to(module, -1, AT_FLOAT64, false);
  scores = atm_forward(module, &image, 1);
  printf("%.12f", at_double_value_at_indexes(scores, place, 2));
  EXPECT(atm_save(module, "doubled.pt") == AT_OK);
  EXPECT(!atm_forward(module, NULL, 0) && failed_with("missing argument 'x'"));
  EXPECT(!atm_forward(NULL, &image, 1) && failed_with("self"));
  at_free(image), at_free(scores), atm_free(module);
}

static void language(void) {
  const int64_t size = 3;
  at_module module = atm_load("language.pt"), child = NULL;
  tensor x = ones(&size, 1, AT_FLOAT32);
  ivalue argument = ati_tensor(x), result = atm_forward_(module, &argument, 1);
  ivalue seen = NULL, packed = NULL, training = NULL;
  EXPECT(ati_tuple_length(result) == 5);
  EXPECT(!atm_forward(module, &x, 1) && failed_with("use atm_forward_"));
  EXPECT(atm_get(&seen, module, "seen") == AT_OK);
  EXPECT(ati_tag(seen) == ATI_INT_LIST && ati_length(seen) == 3);
  EXPECT(atm_train(module, 0) == AT_OK && atm_get(&packed, module, "packed") == AT_OK);
  EXPECT(atm_from_value(&child, module, packed) == AT_OK);
  atm_free(module);
  EXPECT(atm_get(&training, child, "training") == AT_OK && !ati_to_bool(training));
  EXPECT(atm_call(&result, child, "absent", NULL, 0, NULL, 0) != AT_OK && failed_with("absent"));
  ati_free(argument), ati_free(result), ati_free(seen), ati_free(packed), ati_free(training);
  at_free(x), atm_free(child);
}

int main(void) {
  atm_set_profiling_mode(1);
  EXPECT(atm_get_profiling_mode() == 1);
  vision();
  language();
  EXPECT(!atm_load("absent.pt") && failed_with("absent.pt"));
  atm_free(NULL);
  return failures;
}
