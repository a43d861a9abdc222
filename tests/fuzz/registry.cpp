// The input's first line is an op's signature, and each other line is text for its parameters.
#include "harness.h"
#include "registry/schema.cpp"  // Its parser is private, since only the registry's rows reach it.

void opsmith::fuzz::parse(std::string_view input) {
  using namespace registry;
  const auto take_line = [&] {
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(line.size() + 1, input.size()));
    return line;
  };
  const std::string signature(take_line());
  survives([&] { find(signature.substr(0, signature.find('('))); });

  bool (*const entry)() = nullptr;
  const OpRow row(signature.c_str(), entry, entry, ~uint64_t{0}, nullptr);
  const bool in_place = input.size() % 4 == 0;
  Schema schema{&row, in_place, in_place ? in_place_signature(signature) : signature};
  registry::parse(schema);
  expect(schema.options_at < 0 || schema.options_at + 4 <= std::ssize(schema.parameters),
         "a factory lacks some of its four options");
  for (int lines = 0; lines < 8 && !input.empty(); ++lines) {
    const IValue text = take_line();
    for (const Parameter& parameter : schema.parameters)
      for (const Leniency leniency : {Leniency::Strict, Leniency::Loose})
        survives([&] { coerce(text, parameter, leniency); });
  }
}
