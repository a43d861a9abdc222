// From the value that a caller gives, which may be text, to the one that an op's parameter takes.
#pragma once

#include "registry/schema.h"

namespace opsmith::registry {

// Overloads are tried strictly first, so that a looser reading never hides an exact one.
enum class Leniency {
  Strict,
  // 0 and 1 are bools, a 0-dim tensor is a number, and text such as "2" is a `str`.
  Loose,
};

// The value as OpRow::caller wants it, or nothing if it does not suit. Text is read as Python
// writes values: "3", "1e-5", "True", "None", "(3, 3)", "float32", "cuda:0", "channels_last".
std::optional<IValue> coerce(const IValue& value, const Parameter& parameter, Leniency leniency);

// "cpu", "cpu:0", "meta", "cuda:N", or "cuda" for this thread's current GPU.
std::optional<Device> parse_device(std::string_view text);

std::string_view trimmed(std::string_view text);

}  // namespace opsmith::registry
