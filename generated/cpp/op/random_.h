// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor random_(const Tensor& self, Generator* generator = {});
Tensor random__composite(const Tensor& self, Generator* generator);

Tensor random_(const Tensor& self, int64_t to, Generator* generator = {});
Tensor random__composite(const Tensor& self, int64_t to, Generator* generator);

Tensor random_(const Tensor& self, int64_t from, std::optional<int64_t> to, Generator* generator = {});
Tensor random__composite(const Tensor& self, int64_t from, std::optional<int64_t> to, Generator* generator);

}  // namespace opsmith
