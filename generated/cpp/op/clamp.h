// Generated from the op schema. Edit that and run scripts/generate.
#pragma once

#include "core/op_types.h"

namespace opsmith {

Tensor clamp(const Tensor& self, const Tensor& min = {}, const Tensor& max = {});
Tensor clamp_(const Tensor& self, const Tensor& min = {}, const Tensor& max = {});
Tensor clamp_out(const Tensor& out, const Tensor& self, const Tensor& min = {}, const Tensor& max = {});
Tensor clamp_composite(const Tensor& self, const Tensor& min, const Tensor& max);

Tensor clamp(const Tensor& self, std::optional<Scalar> min = {}, std::optional<Scalar> max = {});
Tensor clamp_(const Tensor& self, std::optional<Scalar> min = {}, std::optional<Scalar> max = {});
Tensor clamp_out(const Tensor& out, const Tensor& self, std::optional<Scalar> min = {}, std::optional<Scalar> max = {});
Tensor clamp_composite(const Tensor& self, std::optional<Scalar> min, std::optional<Scalar> max);

}  // namespace opsmith
