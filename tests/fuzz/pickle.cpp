// The input is an archive's pickle. What it holds is saved, and that must load again.
#include "formats/script_program.h"
#include "harness.h"

namespace opsmith::fuzz {
namespace {

constexpr char kClasses[] = R"(class Module(Module):
  sizes : List[int]
  table : Dict[str, Optional[Tuple[int, List[Tensor]]]]
class Colour(Enum):
  RED = 1
  GREEN = "green"
class Restored:
  def __getstate__(self: __torch__.Restored) -> Any:
    return self.state
  def __setstate__(self: __torch__.Restored, state: Any) -> NoneType:
    self.state = state
)";

void load_and_save(std::string_view input, formats::PickleClasses& classes) {
  const auto load = [&](std::string_view bytes) {
    const auto storage = [](const std::string&, const std::string& location) {
      return Tensor::allocate({96}, DType::UInt8, formats::parse_device(location));
    };
    return formats::unpickle(bytes, classes, storage, {});
  };
  const IValue value = load(input);
  if (value.tag() == IValue::Tag::Tensor) touch(value.to_tensor());
  const formats::Pickle saved = formats::pickle(value, classes);
  try {
    load(saved.bytes);
  } catch (const Error& error) {
    expect(false, join({"what was saved does not load: ", error.what()}));
  }
}

}  // namespace

void parse(std::string_view input) {
  static formats::Program program({{"__torch__", kClasses}}, 10, {});
  survives([&] { load_and_save(input, program); });
  formats::PickleClasses plain;
  const auto storage = [](const std::string&, const std::string&) {
    return Tensor::allocate({96}, DType::UInt8);
  };
  formats::unpickle(input, plain, storage, Device());
}

}  // namespace opsmith::fuzz
