#include "formats/script_program.h"

#include <set>

#include "formats/archive.h"
#include "formats/script_lowering.h"
#include "graph/values.h"

namespace opsmith::formats {
namespace {

using Kind = Syntax::Kind;
using ClassKind = ScriptClass::Kind;

constexpr int kMostTypeParts = 100'000;  // Named tuples could otherwise multiply without bound.

std::string_view parent_of(std::string_view name) {
  const size_t dot = name.rfind('.');
  return name.substr(0, dot == name.npos ? 0 : dot);
}

std::string_view string_in(const Syntax& syntax, std::string_view file) {
  OPSMITH_CHECK_AS(Format, syntax.value.tag() == IValue::Tag::String, file, ":", syntax.line,
                   ": expected a string");
  return syntax.value.to_string();
}

}  // namespace

void ScriptClass::Members::add(std::string_view name, const Syntax& syntax) {
  listed_.emplace_back(name, &syntax);
  by_name_.emplace(name, &syntax);
}

const Syntax* ScriptClass::Members::find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : found->second;
}

Program::Program(std::map<std::string, std::string> sources, int64_t version,
                 std::optional<Device> device)
    : sources(std::move(sources)), version(version), device(device) {}

void Program::read_module(std::string_view module) const {
  const auto source = sources.find(std::string(module));
  const std::string path = source_path(module);
  if (source == sources.end() || files_.contains(path)) return;
  const auto& [file, block] = *files_.emplace(path, parse_script(path, source->second)).first;
  for (const Syntax& statement : block.children) {
    if (statement.kind != Kind::Def && statement.kind != Kind::Class) continue;
    const std::string name = join({module, ".", statement.text});
    // Each method, member and statement keeps a copy.
    OPSMITH_CHECK_AS(Format, name.size() <= kMostNameBytes, file, ":", statement.line,
                     ": a name has more than ", kMostNameBytes, " bytes");
    if (statement.kind == Kind::Def) callables_.emplace(name, Callable{{file, &statement}});
    if (statement.kind == Kind::Class) read_class(name, {file, &statement});
  }
}

void Program::read_class(const std::string& name, const Definition& definition) const {
  const auto& [file, syntax] = definition;
  ScriptClass made;
  made.file = file;
  for (const Syntax& base : (*syntax)[0].children)
    made.kind = base.is_name("Module")            ? ClassKind::Module
                : base.is_name("NamedTuple")      ? ClassKind::NamedTuple
                : base.is_name("Enum")            ? ClassKind::Enum
                : base.is_name("Interface")       ? ClassKind::Interface
                : base.is_name("ModuleInterface") ? ClassKind::ModuleInterface
                                                  : ClassKind::Plain;
  bool lists_buffers = false;
  for (const Syntax& member : (*syntax)[1].children) {
    if (member.kind == Kind::Def) {
      made.methods.add(member.text, member);
      callables_.emplace(join({name, ".", member.text}), Callable{{file, &member}});
      continue;
    }
    OPSMITH_CHECK_AS(Format, member.kind == Kind::Declare || member.kind == Kind::Assign, file, ":",
                     member.line, ": expected a member of a class");
    const Syntax& target = member[0];
    if (member.kind == Kind::Declare) {
      const bool is_final = member.children.size() == 3 && made.kind != ClassKind::NamedTuple;
      (is_final ? made.constants : made.attributes).add(target.text, member[1 + is_final]);
    } else if (target.kind == Kind::Subscript) {  // __annotations__["0"] = T
      made.attributes.add(string_in(target[1], file), member[1]);
    } else if (made.kind == ClassKind::Enum) {
      const IValue object = IValue::object(name), &value = member[1].value;
      object.to_object().attributes.set(std::string_view("name"), target.text);
      object.to_object().attributes.set(std::string_view("value"), value);
      made.members_by_name.to_dict().set(target.text, object);
      if (Dict& by_value = made.members_by_value.to_dict();
          value.same_key(value) && !by_value.find(value))
        by_value.set(value, object);
    } else if (auto* names = target.text == "__parameters__"          ? &made.parameters
                             : target.text == "__buffers__"           ? &made.buffers
                             : target.text == "__forward_pre_hooks__" ? &made.pre_hooks
                             : target.text == "__forward_hooks__"     ? &made.hooks
                                                                      : nullptr) {
      for (const Syntax& item : member[1].children) names->push_back(string_in(item, file));
      lists_buffers |= names == &made.buffers;
    }
  }
  // Before PyTorch 1.6, a buffer was any other tensor.
  if (made.kind == ClassKind::Module && !lists_buffers) {
    const std::set<std::string_view> parameters(made.parameters.begin(), made.parameters.end());
    for (const auto& [attribute, type] : made.attributes)
      if (type->is_name("Tensor") && !parameters.contains(attribute))
        made.buffers.push_back(attribute);
  }
  classes_.emplace(name, std::move(made));
}

const ScriptClass* Program::find_class(std::string_view name) const {
  const std::lock_guard lock(mutex_);
  if (!classes_.contains(name)) read_module(parent_of(name));
  const auto found = classes_.find(name);
  return found == classes_.end() ? nullptr : &found->second;
}

const ScriptClass& Program::class_of(const IValue& object) const {
  const ScriptClass* found = find_class(object.to_object().class_name);
  OPSMITH_CHECK_AS(Format, found, "the archive has no source for the class ",
                   object.to_object().class_name);
  return *found;
}

Program::Callable& Program::callable(std::string_view name) const {
  auto found = callables_.find(name);
  if (found != callables_.end()) return found->second;
  read_module(parent_of(name));
  read_module(parent_of(parent_of(name)));
  found = callables_.find(name);
  OPSMITH_CHECK_AS(Format, found != callables_.end(), "the archive has no function or method ",
                   name);
  return found->second;
}

const graph::Function& Program::find(std::string_view name) const {
  const std::lock_guard lock(mutex_);
  Callable& found = callable(name);
  if (!found.function)
    found.function = std::make_unique<graph::Function>(lower(name, found.definition, *this), this);
  return *found.function;
}

const std::vector<IValue>& Program::signature(std::string_view name) const {
  const std::lock_guard lock(mutex_);
  Callable& found = callable(name);
  if (found.signature.empty()) {
    const Syntax& def = *found.definition.syntax;
    std::vector<IValue> types;
    for (const Syntax& parameter : def[0].children) types.push_back(type_of(parameter[1]));
    types.push_back(type_of(def[1]));
    found.signature = std::move(types);
  }
  return found.signature;
}

std::vector<std::string> Program::functions() const {
  const std::lock_guard lock(mutex_);
  for (const auto& [module, text] : sources) read_module(module);
  std::vector<std::string> names;
  for (const auto& [name, found] : callables_) names.push_back(name);
  return names;
}

std::vector<const ScriptClass*> Program::classes() const {
  const std::lock_guard lock(mutex_);
  for (const auto& [module, text] : sources) read_module(module);
  std::vector<const ScriptClass*> all;
  for (const auto& [name, found] : classes_) all.push_back(&found);
  return all;
}

IValue Program::type_of(const Syntax& annotation) const { return type_of(annotation, 0).value; }

Program::Type Program::type_of(const Syntax& annotation, int depth) const {
  const bool generic = annotation.kind == Kind::Subscript, several = annotation.kind == Kind::Tuple;
  const std::string name = several ? "Union" : spelling(generic ? annotation[0] : annotation);
  Type type;
  std::vector<IValue> items = {std::string_view(name)};
  const auto check_size = [&] {
    OPSMITH_CHECK_AS(Format, depth + type.depth <= kMostSyntaxDepth && type.parts < kMostTypeParts,
                     "a type nests deeper than ", kMostSyntaxDepth, " or has more than ",
                     kMostTypeParts, " parts");
  };
  const auto add = [&](const Syntax& syntax) {
    const Type part = type_of(syntax, depth + 1);
    type.depth = std::max(type.depth, part.depth + 1);
    type.parts += part.parts;
    check_size();
    items.push_back(part.value);
  };
  check_size();
  if (generic || several) {
    for (const Syntax& part : annotation.from(generic))
      if (part.kind != Kind::Tuple) add(part);  // Tuple[()]
  } else if (const ScriptClass* found =
                 name.starts_with("__torch__") ? find_class(name) : nullptr) {
    const std::lock_guard lock(mutex_);
    if (const auto known = class_types_.find(name); known != class_types_.end())
      return known->second;
    if (found->kind == ClassKind::Interface || found->kind == ClassKind::ModuleInterface)
      items[0] = std::string_view("Any");
    if (found->kind == ClassKind::Enum) items[0] = std::string_view("Enum");
    for (const auto& [label, member] : found->members_by_name.to_dict().items())
      items.push_back(member);
    if (found->kind == ClassKind::NamedTuple)
      for (const auto& [field, part] : found->attributes) add(*part);
    type.value = IValue::tuple(std::move(items));
    return class_types_[name] = type;
  }
  type.value = IValue::tuple(std::move(items));
  return type;
}

bool Program::set_state(const IValue& object, const IValue& state) {
  if (!class_of(object).methods.find("__setstate__")) return false;
  find(object.to_object().class_name + ".__setstate__")({object, state});
  return true;
}

std::optional<IValue> Program::get_state(const IValue& object) {
  if (!class_of(object).methods.find("__getstate__")) return {};
  return find(object.to_object().class_name + ".__getstate__")({object});
}

IValue Program::enum_member(const std::string& class_name, const IValue& value) {
  OPSMITH_CHECK_AS(Format, value.is_number() || value.tag() == IValue::Tag::String, "a member of ",
                   class_name, " cannot be a ", value.tag());
  if (const ScriptClass* found = find_class(class_name))
    if (const IValue* member = found->members_by_value.to_dict().find(value)) return *member;
  OPSMITH_FAIL(Format, class_name, " is no enum with the value ", graph::to_text(value));
}

bool Program::is_enum(const std::string& class_name) {
  const ScriptClass* found = find_class(class_name);
  return found && found->kind == ClassKind::Enum;
}

std::string Program::attribute_type(const Instance& object, const std::string& name) {
  const ScriptClass* found = find_class(object.class_name);
  const Syntax* type = found ? found->attributes.find(name) : nullptr;
  return type ? spelling(*type) : "";
}

}  // namespace opsmith::formats
