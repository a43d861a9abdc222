// Archives as plain files of named tensors, which is how C and Rust programs keep their weights.
#include "formats/archive.h"

namespace opsmith::formats {
namespace {

// The string literals on one line of source.
Dict literals_in(std::string_view line) {
  constexpr std::string_view kLetters = "abfnrtv", kControls = "\a\b\f\n\r\t\v";
  Dict literals;
  for (size_t i = line.find('"'); i < line.size(); i = line.find('"', i + 1)) {
    std::string text;
    for (++i; i < line.size() && line[i] != '"'; ++i) {
      if (line[i] != '\\' || i + 1 == line.size()) {
        text += line[i];
      } else if (const size_t letter = kLetters.find(line[++i]); letter != kLetters.npos) {
        text += kControls[letter];
      } else if (line[i] >= '0' && line[i] <= '3' && i + 2 < line.size()) {
        text += (line[i] - '0') * 64 + (line[i + 1] - '0') * 8 + (line[i + 2] - '0');
        i += 2;
      } else {
        text += line[i];
      }
    }
    literals.set(std::string_view(text), {});
  }
  return literals;
}

class ParameterFinder {
 public:
  explicit ParameterFinder(const ArchiveReader& archive)
      : archive_(archive), most_bytes_((16 << 20) + 64 * archive.zip().entry("data.pkl").size) {}

  void visit(const Instance& module, const std::string& prefix) {
    const IValue names = parameter_names(module.class_name);
    if (names.is_none()) return;
    for (const auto& [name, value] : module.attributes.items()) {
      if (value.tag() == IValue::Tag::Object) {
        visit(value.to_object(), path(prefix, name) + ".");
      } else if (value.tag() == IValue::Tag::Tensor && names.to_dict().find(name)) {
        found.emplace_back(path(prefix, name), value.to_tensor());
      }
    }
  }

  NamedTensors found;

 private:
  // A module that is shared has a path for each way to it, and those multiply.
  std::string path(const std::string& prefix, const IValue& name) {
    std::string whole = prefix + name.to_string();
    if ((bytes_ += sizeof whole + whole.size()) > most_bytes_)
      archive_.file().refuse(
          {"has modules and parameters whose names take over ", most_bytes_, " bytes"});
    return whole;
  }

  // A dict whose keys are the class's `__parameters__`, or None if it is not a module.
  IValue parameter_names(std::string_view class_name) {
    if (!classes_.find(class_name)) read_classes(class_name.substr(0, class_name.rfind('.')));
    const IValue* names = classes_.find(class_name);
    if (!names) archive_.file().damaged({"the source of ", class_name, " is missing"});
    return *names;
  }

  // All of a file's classes at once, so that it is read only once.
  void read_classes(std::string_view module) {
    const std::string text = archive_.source(module).value_or("");
    const auto line_at = [&](size_t start) {
      const auto rest = std::string_view(text).substr(std::min(start, text.size()));
      return rest.substr(0, rest.find('\n'));
    };
    for (size_t next = 0; next < text.size();) {
      std::string_view line = line_at(next);
      next += line.size() + 1;
      if (!line.starts_with("class ")) continue;
      line.remove_prefix(6);
      const std::string_view name = line.substr(0, line.find_first_of("(:."));
      IValue names;
      if (line.substr(name.size()) == "(Module):") {
        names = IValue::dict();
        if (line_at(next).starts_with("  __parameters__"))
          names.to_dict() = literals_in(line_at(next));
      }
      classes_.set(std::string_view(join({module, ".", name})), names);
    }
  }

  const ArchiveReader& archive_;
  const int64_t most_bytes_;
  int64_t bytes_ = 0;
  Dict classes_;
};

}  // namespace

void save_parameters(const NamedTensors& tensors, std::string_view path) {
  const IValue module = IValue::object("__torch__.Module");
  Dict& attributes = module.to_object().attributes;
  std::string names, annotations;
  for (const auto& [name, tensor] : tensors) {
    OPSMITH_CHECK_AS(Value, !attributes.find(std::string_view(name)), "two tensors are named '",
                     name, "'");
    attributes.set(std::string_view(name), tensor);
    names += quoted(name) + ", ";
    annotations += "  __annotations__[" + quoted(name) + "] = Tensor\n";
  }
  PickleClasses plain;
  ArchiveWriter archive(OutputFile::create(path));
  archive.add_pickle("data", module, plain);
  archive.add_source("__torch__",
                     join({"class Module(Module):\n  __parameters__ = [", names,
                           "]\n  __buffers__ = []\n  __annotations__ = []\n", annotations}));
  archive.add_pickle("constants", IValue::tuple({}), plain);
  archive.finish(3);
}

NamedTensors load_parameters(std::string_view path, std::optional<Device> device) {
  const ArchiveReader archive(InputFile::open(path), device);
  PickleClasses plain;
  const IValue module = archive.unpickle("data", plain);
  if (module.tag() != IValue::Tag::Object)
    archive.file().damaged({"it holds a ", module.tag(), " in place of a module"});
  ParameterFinder finder(archive);
  finder.visit(module.to_object(), "");
  return std::move(finder.found);
}

}  // namespace opsmith::formats
