#include "core/registry.h"

namespace opsmith {
namespace {

constinit const OpFamily* latest_family = nullptr;

}  // namespace

OpFamily::OpFamily(const OpRow* rows, int64_t count)
    : rows(rows, count), previous(std::exchange(latest_family, this)) {}

const OpFamily* OpFamily::latest() { return latest_family; }

}  // namespace opsmith
