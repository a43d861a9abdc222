/* Misuses the library on purpose, so that scripts/sanitize can tell that a clean run means
 * something. Usage: faults KIND SIZE */
#include <opsmith.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static int64_t size;

static tensor zeros(void) {
  const at_options options = {AT_FLOAT32, AT_CPU};
  tensor made;
  atg_zeros(&made, &size, 1, options);
  return made;
}

/* Has one of the library's own kernels read `size` floats. */
static void read_floats(float* data) {
  const at_callback no_owner = {0};
  tensor view, sum;
  at_from_memory(&view, data, &size, (int64_t[]){1}, 1, AT_FLOAT32, 0, no_owner);
  atg_sum(&sum, view, AT_NONE);
  at_free(sum), at_free(view);
}

static void* negate(void* shared) {
  tensor same;
  atg_neg_(&same, shared);
  at_free(same);
  return NULL;
}

/* A thread of its own, so that no stale pointer on a stack keeps the tensor reachable. */
static void* leak(void* unused) { return zeros(), unused; }

int main(int count, char** arguments) {
  if (count != 3) return 2;
  const char* kind = arguments[1];
  size = atoi(arguments[2]);
  tensor x = zeros();
  float* data = at_data_ptr(x);
  pthread_t other;
  if (!strcmp(kind, "overflow")) read_floats(data + 1);
  if (!strcmp(kind, "underflow")) read_floats(data - 1);
  if (!strcmp(kind, "misaligned")) {
    const int64_t words[2] = {0};
    at_free(at_tensor_of_data(data, (const int64_t*)((const char*)words + 1), 1, 4, AT_FLOAT32));
  }
  if (!strcmp(kind, "leak")) pthread_create(&other, NULL, leak, NULL), pthread_join(other, NULL);
  if (!strcmp(kind, "race"))
    pthread_create(&other, NULL, negate, x), negate(x), pthread_join(other, NULL);
  at_free(x);
  if (!strcmp(kind, "freed")) x = zeros(), read_floats(data), at_free(x);
  return 0;
}
