#include "core/isa.h"

#include <cstdlib>

#include "core/error.h"

namespace opsmith {
namespace {

constexpr const char* kIsaNames[] = {"baseline", "avx2", "avx512"};

Isa best_isa() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("x86-64-v4")) return Isa::Avx512;
  if (__builtin_cpu_supports("x86-64-v3")) return Isa::Avx2;
#endif
  return Isa::Baseline;
}

std::string_view requested_name() {
  const char* name = std::getenv("OPSMITH_CPU_ISA");
  return name ? name : "";
}

}  // namespace

Isa cpu_isa() noexcept {
  static const Isa chosen = [] {
    const Isa best = best_isa();
    for (int i = 0; i < static_cast<int>(best); ++i)
      if (requested_name() == kIsaNames[i]) return static_cast<Isa>(i);
    return best;
  }();
  return chosen;
}

const char* cpu_isa_name() {
  static const std::string requested(requested_name());
  const char* name = kIsaNames[static_cast<int>(cpu_isa())];
  OPSMITH_CHECK_AS(Value, requested.empty() || requested == name, "OPSMITH_CPU_ISA is '", requested,
                   "'; expected baseline, avx2 or avx512, and at most ", name,
                   " on this processor");
  return name;
}

}  // namespace opsmith
