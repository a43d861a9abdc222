// The C ABI's process-wide state: dtypes, random generators, the processor and the host's hooks.
#include "capi/boundary.h"
#include "core/interrupt.h"
#include "core/isa.h"
#include "core/parallel.h"
#include "opsmith/interrupt.h"

using namespace opsmith;
using namespace opsmith::capi;

namespace {

Generator& generator_or_default(at_generator handle) {
  return handle ? *generator_from(handle) : default_generator({});
}

}  // namespace

int at_promote_types(int* out, int a, int b) {
  return guard("promote_types", out, [&] {
    *out = static_cast<int>(promote_types(dtype_from_code(a), dtype_from_code(b)));
  });
}

int at_result_type(int* out, const tensor* operands, int64_t count) {
  return guard("result_type", out, [&] {
    OPSMITH_CHECK_AS(Value, count > 0, "needs at least one operand");
    *out = static_cast<int>(result_type(borrow_list(operands, count, "operands")));
  });
}

int at_set_default_dtype(int dtype) {
  return guard("set_default_dtype", [&] { set_default_dtype(dtype_from_code(dtype)); });
}

int at_default_dtype() { return static_cast<int>(default_dtype()); }

void at_manual_seed(int64_t seed) {
  guard(__func__, [&] { manual_seed(seed); });
}

int at_generator_new(at_generator* out, int device, uint64_t seed) {
  return guard("Generator", out, [&] {
    *out = reinterpret_cast<at_generator>(new Generator(device_from_code(device), seed));
  });
}

int at_generator_default(at_generator* out, int device) {
  return guard("Generator", out, [&] {
    *out = reinterpret_cast<at_generator>(
        Ref<Generator>::share(&default_generator(device_from_code(device))).leak());
  });
}

void at_generator_get_state(at_generator self, uint64_t* seed, uint64_t* position) {
  guard(__func__, seed && position ? seed : nullptr, [&] {
    const RandomStream state = generator_or_default(self).state();
    *seed = state.seed, *position = state.first_block;
  });
}

void at_generator_set_state(at_generator self, uint64_t seed, uint64_t position) {
  guard(__func__, [&] { generator_or_default(self).set_state({seed, position}); });
}

void at_generator_free(at_generator self) { Ref<Generator>::adopt(generator_from(self)); }

int at_get_num_threads() { return num_threads(); }

void at_set_num_threads(int count) {
  guard("set_num_threads", [&] { set_num_threads(count); });
}

int at_cpu_isa(const char** out) {
  return guard("opsmith", out, [&] { *out = cpu_isa_name(); });
}

void at_set_warning_handler(int (*handler)(const char*)) { set_warning_handler(handler); }

void atm_set_interrupt_check(int (*check)()) { set_interrupt_check(check); }

void at_set_host_lock(void* (*release)(), void (*reacquire)(void*)) {
  set_host_lock(reacquire ? release : nullptr, reacquire);
}
