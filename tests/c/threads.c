/* Threads that share tensors, with no GIL between them. It prints each line that does not hold. */
#define _POSIX_C_SOURCE 200809L
#include <opsmith.h>
#include <pthread.h>

#include "expect.h"

enum { THREADS = 4, ROUNDS = 200, WRITES = 20000 };

static pthread_barrier_t barrier;
static void (*job)(int thread);
static tensor shared, views[ROUNDS];
static int hook_calls, releases;

static void* work(void* thread) { return job((int)(intptr_t)thread), NULL; }

static void on_all_threads(void (*body)(int thread)) {
  pthread_t threads[THREADS];
  job = body;
  for (intptr_t i = 0; i < THREADS; ++i) pthread_create(&threads[i], NULL, work, (void*)i);
  for (int i = 0; i < THREADS; ++i) pthread_join(threads[i], NULL);
}

static tensor ones(int requires_grad) {
  const at_options options = {AT_FLOAT32, AT_CPU};
  tensor made = NULL;
  atg_ones(&made, (int64_t[]){THREADS, 2}, 2, options);
  at_set_requires_grad(made, requires_grad);
  return made;
}

static double first_of(tensor x) { return at_double_value_at_indexes(x, (int64_t[]){0, 0}, 2); }

static void expect_a_gradient_from_every_pass(void) {
  tensor grad = NULL;
  at_grad(&grad, shared);
  EXPECT(first_of(grad) == THREADS * ROUNDS);
  at_free(grad);
}

static void differentiate_sum(tensor x) {
  tensor sum = NULL;
  pthread_barrier_wait(&barrier);
  EXPECT(atg_sum(&sum, x, AT_NONE) == AT_OK);
  at_backward(sum, 0, 0);
  at_free(sum);
}

static void through_views(int thread) {
  (void)thread;
  for (int round = 0; round < ROUNDS; ++round) differentiate_sum(views[round]);
}

/* A view whose base has changed gets a new node when next used, here by all threads at once. */
static void a_view_is_read(void) {
  shared = ones(0);
  for (int round = 0; round < ROUNDS; ++round) atg_t(&views[round], shared);
  at_set_requires_grad(shared, 1);
  on_all_threads(through_views);
  expect_a_gradient_from_every_pass();
  for (int round = 0; round < ROUNDS; ++round) at_free(views[round]);
  at_free(shared);
}

static int count_call(void* counter, const tensor* in, int64_t in_count, tensor* out, int64_t n) {
  (void)in, (void)in_count, (void)out, (void)n;
  return __atomic_fetch_add((int*)counter, 1, __ATOMIC_RELAXED), 0;
}

static void count_release(void* counter) {
  (void)counter;
  __atomic_fetch_add(&releases, 1, __ATOMIC_RELAXED);
}

static at_hook removed_midway;

static void through_hooks(int thread) {
  for (int round = 0; round < ROUNDS; ++round) {
    if (thread == 0 && round == ROUNDS / 2) at_remove_hook(removed_midway);
    differentiate_sum(shared);
  }
}

static void a_leaf_has_hooks(void) {
  int other_calls = 0;
  at_hook kept;
  shared = ones(1);
  at_add_hook(&removed_midway, shared, (at_callback){count_call, &other_calls, count_release});
  at_add_hook(&kept, shared, (at_callback){count_call, &hook_calls, count_release});
  on_all_threads(through_hooks);
  expect_a_gradient_from_every_pass();
  EXPECT(hook_calls == THREADS * ROUNDS && other_calls <= hook_calls / 2 && releases == 1);
  at_free(shared);
  EXPECT(releases == 2);
}

static void negate_own_row(int thread) {
  tensor row = at_get(shared, thread), same;
  pthread_barrier_wait(&barrier);
  for (int i = 0; i <= WRITES; ++i) atg_neg_(&same, row), at_free(same);
  EXPECT(*(float*)at_data_ptr(row) == -1);
  at_free(row);
}

/* The rows share one count of writes. */
static void rows_are_written(void) {
  shared = ones(0);
  const int64_t before = at_version(shared);
  on_all_threads(negate_own_row);
  EXPECT(at_version(shared) - before == THREADS * (WRITES + 1));
  at_free(shared);
}

int main(void) {
  pthread_barrier_init(&barrier, NULL, THREADS);
  a_view_is_read();
  a_leaf_has_hooks();
  rows_are_written();
  EXPECT(!get_and_reset_last_err());
  return failures;
}
