#include "formats/script_module.h"

#include <atomic>
#include <forward_list>
#include <shared_mutex>

#include "autograd/history.h"
#include "core/parallel.h"
#include "formats/archive.h"
#include "formats/script_analysis.h"
#include "formats/script_lowering.h"
#include "graph/plans.h"
#include "graph/types.h"
#include "graph/values.h"
#include "op/to.h"

namespace opsmith::formats {
namespace {

using Tag = IValue::Tag;
using Text = std::string_view;

// The object and all that it holds, directly or through other objects, once each.
std::vector<IValue> objects_under(const IValue& root) {
  Dict seen;
  std::vector<IValue> objects = {root};
  seen.set(root, {});
  for (size_t i = 0; i < objects.size(); ++i)
    for (const auto& [name, value] : objects[i].to_object().attributes.items())
      if (value.tag() == Tag::Object && !seen.find(value)) {
        seen.set(value, {});
        objects.push_back(value);
      }
  return objects;
}

// `eval()` before every call is a common habit, and must not wait for calls or drop the plans.
bool is_flag_already(const IValue* current, const IValue& wanted) {
  return current && current->tag() == Tag::Bool && current->same_key(wanted);
}

IValue as_type(const IValue& value, const IValue& type, Text role, Text name) {
  std::optional<IValue> fitted = graph::converted(value, type);
  OPSMITH_CHECK(fitted, "expected a value of type ", graph::type_text(type), " for ", role, " '",
                name, "', got ",
                value.tag() == Tag::Object ? value.to_object().class_name : join({value.tag()}),
                graph::is_list(value) || value.tag() == Tag::Tuple || value.tag() == Tag::Dict
                    ? " " + graph::to_text(value).substr(0, 80)
                    : "");
  return std::move(*fitted);
}

// One process's. They are held for too long for `fork` to wait, so a child makes its own.
struct Locks {
  enum class Sole : int8_t { Nobody, Caller, Writer };

  const uint8_t generation = fork_generation;
  std::shared_mutex mutex = {};
  std::mutex gate = {};  // A waiting writer holds it, or calls that overlap would keep it out.
  std::atomic<Sole> sole = Sole::Nobody;  // Who has `mutex` alone.
};

}  // namespace

struct ScriptModule::Archive {
  Locks& locks() {
    if (Locks* known = latest; known->generation == fork_generation) return *known;
    OPSMITH_CHECK(!may_be_half_changed(), "another thread may have been changing this module when ",
                  "the process was forked; load it again, or fork while it is not in use");
    const std::lock_guard lock(renewing);
    if (latest.load()->generation != fork_generation) latest = &renewed.emplace_front();
    return *latest;
  }
  bool may_be_half_changed() const {
    const Locks& inherited = *latest;
    const Locks::Sole sole = inherited.sole;
    if (inherited.generation == fork_generation || sole == Locks::Sole::Nobody) return false;
    return sole == Locks::Sole::Writer || changes_state(*program);
  }

  std::unique_ptr<Program> program;
  Dict extra_files = {};

  graph::Plans plans = {};
  Locks first = {};
  std::forward_list<Locks> renewed = {};  // The thread that forked may still hold older ones.
  std::atomic<Locks*> latest = &first;
  ForkSafe<> renewing = {};
  std::once_flag analysed = {};
  std::atomic<bool> allows_sharing = false;
};

// A thread's access to the archive's objects, without the host's lock. The code is analysed only
// when two threads first meet, so a program with one thread never pays for that.
class ScriptModule::Turn {
 public:
  Turn(Archive& archive, bool writes) : archive_(archive), writes_(writes) {
    // A callback, such as a signal handler, may use the module within this thread's own call.
    const Turn* held = nullptr;
    for (const Turn* turn = outer_; turn; turn = turn->outer_)
      if (&turn->archive_ == &archive) held = turn;
    if (held) {
      OPSMITH_CHECK(!writes || held->sole_, "a module that threads share cannot be changed during ",
                    "this thread's call of it");
    } else if (locks_ = &archive.locks(); writes) {
      const std::lock_guard first_in_line(locks_->gate);
      sole_ = std::unique_lock(locks_->mutex);
    } else if (archive.allows_sharing ||
               !(sole_ = std::unique_lock(locks_->mutex, std::try_to_lock))) {
      std::call_once(archive.analysed,
                     [&] { archive.allows_sharing = !changes_state(*archive.program); });
      const std::lock_guard in_line(locks_->gate);
      if (archive.allows_sharing) {
        shared_ = std::shared_lock(locks_->mutex);
      } else {
        sole_ = std::unique_lock(locks_->mutex);
      }
    }
    if (sole_) locks_->sole = writes ? Locks::Sole::Writer : Locks::Sole::Caller;
    innermost_ = this;
  }
  ~Turn() noexcept(false) {
    if (writes_) archive_.plans.clear();
    if (sole_) locks_->sole = Locks::Sole::Nobody;
    innermost_ = outer_;
  }

 private:
  static inline thread_local const Turn* innermost_ = nullptr;

  const HostUnlock unlock_;
  Archive& archive_;
  const bool writes_;
  const Turn* const outer_ = innermost_;
  Locks* locks_ = nullptr;
  std::unique_lock<std::shared_mutex> sole_;
  std::shared_lock<std::shared_mutex> shared_;
};

ScriptModule::ScriptModule(std::unique_ptr<Program> program, IValue object)
    : archive_(new Archive{std::move(program)}), object_(std::move(object)) {}

ScriptModule ScriptModule::load(Ref<InputFile> file, std::optional<Device> device) {
  const HostUnlock unlock;
  const ArchiveReader reader(std::move(file), device);
  int64_t claimed = 0;  // Of what is read whole, and may be deflated.
  for (const ZipReader::Entry& entry : reader.zip().entries())
    if (entry.name.ends_with(".py") || entry.name.starts_with("extra/"))
      if ((claimed += std::min(entry.size, kMostRecordBytes + 1)) > kMostRecordBytes)
        reader.file().refuse({"claims over ", kMostRecordBytes, " bytes of code and extra files"});
  std::map<std::string, std::string> sources;
  for (const std::string& module : reader.modules())
    if (std::optional<std::string> text = reader.source(module)) sources[module] = std::move(*text);

  auto program = std::make_unique<Program>(std::move(sources), reader.version(), device);
  const IValue constants = reader.unpickle("constants", *program);
  if (constants.tag() != Tag::Tuple) reader.file().damaged({"its constants are no tuple"});
  program->constants = constants.to_tuple();
  IValue object = reader.unpickle("data", *program);
  if (object.tag() != Tag::Object) reader.file().damaged({"it holds a ", object.tag()});

  const ScriptModule module(std::move(program), std::move(object));
  for (const ZipReader::Entry& entry : reader.zip().entries())
    if (entry.name.starts_with("extra/"))
      module.archive_->extra_files.set(Text(entry.name).substr(6), Text(reader.zip().read(entry)));
  return module;
}

const Program& ScriptModule::program() const { return *archive_->program; }

ScriptModule ScriptModule::sibling(IValue object) const {
  archive_->program->class_of(object);
  ScriptModule other = *this;
  other.object_ = std::move(object);
  return other;
}

IValue ScriptModule::call(Text method, ArrayRef<IValue> arguments, graph::Keywords keywords) const {
  const Turn turn(*archive_, false);
  const Program& program = *archive_->program;
  const std::string name = join({object_.to_object().class_name, ".", method});
  const graph::Function& function = program.find(name);
  const std::vector<graph::Parameter>& parameters = function.graph().parameters;
  const std::vector<IValue>& types = program.signature(name);
  OPSMITH_CHECK(arguments.size() < std::ssize(parameters), "expected at most ",
                std::ssize(parameters) - 1, " arguments, got ", arguments.size());

  std::vector<IValue> values = {object_};
  for (const IValue& argument : arguments)
    values.push_back(
        as_type(argument, types[values.size()], "argument", parameters[values.size()].name));
  std::vector<registry::Attribute> named(keywords.begin(), keywords.end());
  for (registry::Attribute& keyword : named)
    for (size_t i = 0; i < parameters.size(); ++i)
      if (parameters[i].name == keyword.name)
        keyword.value = as_type(keyword.value, types[i], "argument", keyword.name);

  try {
    const IValue result = archive_->plans.run(function, values, named, program.constants,
                                              [&] { return !changes_state(program); });
    return graph::converted(result, types.back()).value_or(result);
  } catch (const Error& error) {
    const ErrorKind kind = error.kind();
    if (kind != ErrorKind::Value && kind != ErrorKind::Index && kind != ErrorKind::Type) throw;
    throw Error(ErrorKind::Runtime, error.what());  // As all of PyTorch's interpreter's are.
  }
}

IValue ScriptModule::get(Text attribute) const {
  const Turn turn(*archive_, false);
  const Program& program = *archive_->program;
  const ScriptClass& cls = program.class_of(object_);
  if (const Syntax* constant = cls.constants.find(attribute))
    return evaluate_constant({cls.file, constant}, program);
  const Syntax* type = cls.attributes.find(attribute);
  // __setstate__ need not set them all.
  if (type && !object_.to_object().attributes.find(attribute)) return {};
  const IValue& value = graph::attribute_of(object_, attribute);
  return type ? graph::converted(value, program.type_of(*type)).value_or(value) : value;
}

void ScriptModule::set(Text attribute, const IValue& value) const {
  const Program& program = *archive_->program;
  const Syntax* type = program.class_of(object_).attributes.find(attribute);
  OPSMITH_CHECK(type, object_.to_object().class_name, " has no attribute '", attribute,
                "' that can be assigned");
  Dict& attributes = object_.to_object().attributes;
  if (const Turn turn(*archive_, false); is_flag_already(attributes.find(attribute), value)) return;
  const Turn turn(*archive_, true);
  attributes.set(attribute, as_type(value, program.type_of(*type), "attribute", attribute));
}

void ScriptModule::train(bool training) const {
  const auto stale_flags = [&] {
    std::vector<IValue*> flags;
    for (const IValue& object : objects_under(object_))
      if (IValue* flag = object.to_object().attributes.find(Text("training")))
        if (!is_flag_already(flag, training)) flags.push_back(flag);
    return flags;
  };
  if (const Turn turn(*archive_, false); stale_flags().empty()) return;
  const Turn turn(*archive_, true);
  for (IValue* flag : stale_flags()) *flag = training;
}

void ScriptModule::convert(Device device, DType dtype) const {
  const Turn turn(*archive_, true);
  std::vector<std::pair<Tensor, Tensor>> changes;  // None is made unless all can be.
  for (const IValue& object : objects_under(object_)) {
    const ScriptClass& cls = archive_->program->class_of(object);
    for (const ScriptClass::Names* names : {&cls.parameters, &cls.buffers})
      for (const Text name : *names) {
        const IValue* value = object.to_object().attributes.find(name);
        if (!value || value->tag() != Tag::Tensor) continue;
        OPSMITH_CHECK(is_floating(dtype) || !value->to_tensor().requires_grad(), "'", name,
                      "' requires grad, and so cannot be ", dtype);
        for (const Tensor& tensor : {value->to_tensor(), autograd::grad_of(value->to_tensor())})
          if (tensor.defined()) changes.emplace_back(tensor, to(tensor.alias(), device, dtype));
      }
  }
  for (const auto& [tensor, converted] : changes) autograd::set_data(tensor, converted);
}

void ScriptModule::save(Ref<OutputFile> file, const Dict& extra_files) const {
  const Turn turn(*archive_, false);
  Program& program = *archive_->program;
  ArchiveWriter writer(std::move(file));
  for (const auto& [name, bytes] : extra_files.items())
    writer.add_record("extra/" + name.to_string(), bytes.to_string());
  for (const auto& [module, text] : program.sources) writer.add_source(module, text);
  writer.add_pickle("constants", IValue::tuple(program.constants), program);
  writer.add_pickle("data", object_, program);
  writer.finish(program.version);
}

const Dict& ScriptModule::extra_files() const { return archive_->extra_files; }

IValue ScriptModule::describe(Text class_name) const {
  const ScriptClass& cls = archive_->program->class_of(IValue::object(class_name));
  IValue facts = IValue::dict(), code = IValue::dict();
  const auto add = [&](Text key, const ScriptClass::Names& names) {
    facts.to_dict().set(key, IValue::tuple({names.begin(), names.end()}));
  };
  const auto add_members = [&](Text key, const ScriptClass::Members& members) {
    ScriptClass::Names names;
    for (const auto& [name, syntax] : members) names.push_back(name);
    add(key, names);
  };
  facts.to_dict().set(Text("is_module"), cls.kind == ScriptClass::Kind::Module);
  add_members("attributes", cls.attributes);
  add_members("constants", cls.constants);
  add("parameters", cls.parameters);
  add("buffers", cls.buffers);
  ScriptClass::Names children;
  for (const auto& [name, type] : cls.attributes)
    if (const ScriptClass* held = archive_->program->find_class(spelling(*type)))
      if (held->kind == ScriptClass::Kind::Module ||
          held->kind == ScriptClass::Kind::ModuleInterface)
        children.push_back(name);
  add("children", children);
  add("pre_hooks", cls.pre_hooks);
  add("hooks", cls.hooks);
  for (const auto& [name, def] : cls.methods)  // Both views are of one source.
    code.to_dict().set(name, Text("def " + std::string(name.begin(), (*def)[2].text.end())));
  facts.to_dict().set(Text("methods"), code);
  return facts;
}

IValue ScriptModule::missing_ops() const {
  const HostUnlock unlock;
  return ops_missing_for(*archive_->program);
}

}  // namespace opsmith::formats
