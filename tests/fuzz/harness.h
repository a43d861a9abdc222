// What each C++ fuzzer defines, and what it may use.
#pragma once

#include "core/ivalue.h"

namespace opsmith::fuzz {

// Gives one input to a parser. It may throw the parser's own refusal, and nothing else.
void parse(std::string_view input);

// Runs `steps`, and is false if they end in an error that blames the input. Running out of memory,
// an error whose text lacks `culprit`, and any exception that is not ours, are findings.
bool survives(FunctionRef<void()> steps, std::string_view culprit = "");
// Stops the fuzzer with a finding unless `holds`.
void expect(bool holds, std::string_view what);
// Reads a tensor's first and last bytes, so that the sanitizer sees if they are not its own.
void touch(const Tensor& tensor);

}  // namespace opsmith::fuzz
