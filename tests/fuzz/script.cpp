// The input is TorchScript source. Each class is read and each function lowered, but none is run.
#include "formats/script_lowering.h"
#include "formats/script_module.h"
#include "graph/types.h"
#include "harness.h"

void opsmith::fuzz::parse(std::string_view input) {
  using namespace formats;
  // The length picks what the archive would: its version, and a `map_location`.
  auto made = std::make_unique<Program>(
      std::map<std::string, std::string>{{"__torch__", std::string(input)}}, 1 + input.size() % 10,
      input.size() % 3 ? std::nullopt : std::optional(Device()));
  made->constants = {Tensor::number(1), IValue(IntList{1, 2}), std::string_view("cpu")};
  const ScriptModule module(std::move(made), IValue::object("__torch__.M"));
  const Program& program = module.program();

  for (const ScriptClass* cls : program.classes()) {
    for (const auto& [name, type] : cls->attributes)
      survives([&, type = type] { graph::type_text(program.type_of(*type)); });
    for (const auto& [name, value] : cls->constants)
      survives([&, value = value] { evaluate_constant({cls->file, value}, program); });
  }
  for (const std::string& name : program.functions()) {
    survives([&] { program.signature(name); });
    survives([&] { program.find(name); });
  }
  survives([&] { module.describe("__torch__.M"); });
  module.missing_ops();
}
