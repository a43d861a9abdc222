// An archive's code: its classes, and its functions, each of which is lowered when first called.
#pragma once

#include <map>

#include "core/fork.h"
#include "formats/pickle.h"
#include "formats/script_syntax.h"
#include "graph/interpreter.h"

namespace opsmith::formats {

// A piece of syntax, and the file that it is from.
struct Definition {
  std::string_view file;
  const Syntax* syntax;
};

struct ScriptClass {
  enum class Kind : int8_t { Plain, Module, NamedTuple, Enum, Interface, ModuleInterface };
  using Names = std::vector<std::string_view>;

  // In the source's order.
  class Members {
   public:
    void add(std::string_view name, const Syntax& syntax);
    const Syntax* find(std::string_view name) const;  // Null if absent.
    auto begin() const { return listed_.begin(); }
    auto end() const { return listed_.end(); }

   private:
    std::vector<std::pair<std::string_view, const Syntax*>> listed_;
    std::map<std::string_view, const Syntax*> by_name_;
  };

  Kind kind = Kind::Plain;
  std::string_view file;
  Members attributes, constants, methods;  // To their types, values and definitions.
  Names parameters, buffers, pre_hooks, hooks;
  // Dicts of an enum's members, which are objects with a `name` and a `value`.
  IValue members_by_name = IValue::dict(), members_by_value = IValue::dict();
};

// Any thread may use it. What it gives by reference lives as long as it does.
class Program : public graph::Library, public PickleClasses {
 public:
  // `sources` are by module, such as `__torch__.a.b`. `version` is the archive's, which fixes what
  // some ops mean. `device` replaces the devices that the code names.
  Program(std::map<std::string, std::string> sources, int64_t version,
          std::optional<Device> device);

  const std::map<std::string, std::string> sources;
  const int64_t version;
  const std::optional<Device> device;
  std::vector<IValue> constants;  // CONSTANTS.c0 and on. To be set before anything runs.

  const graph::Function& find(std::string_view name) const override;
  const ScriptClass* find_class(std::string_view name) const;  // Null if absent.
  const ScriptClass& class_of(const IValue& object) const;
  // An annotation as graph/types.h has it.
  IValue type_of(const Syntax& annotation) const;
  // The types of a function's parameters, and last that of its result.
  const std::vector<IValue>& signature(std::string_view name) const;
  // The names of all functions and methods.
  std::vector<std::string> functions() const;
  std::vector<const ScriptClass*> classes() const;

  bool set_state(const IValue& object, const IValue& state) override;
  IValue enum_member(const std::string& class_name, const IValue& value) override;
  std::optional<IValue> get_state(const IValue& object) override;
  bool is_enum(const std::string& class_name) override;
  std::string attribute_type(const Instance& object, const std::string& name) override;

 private:
  struct Callable {
    Definition definition;
    std::unique_ptr<graph::Function> function = {};
    std::vector<IValue> signature = {};
  };
  struct Type {
    IValue value;
    int depth = 1, parts = 1;
  };
  template <class T>
  using Named = std::map<std::string, T, std::less<>>;

  void read_module(std::string_view module) const;
  void read_class(const std::string& name, const Definition& definition) const;
  Callable& callable(std::string_view name) const;
  Type type_of(const Syntax& annotation, int depth) const;

  mutable ForkSafe<std::recursive_mutex> mutex_;
  mutable Named<Syntax> files_;  // Those parsed so far, by path.
  mutable Named<ScriptClass> classes_;
  mutable Named<Callable> callables_;
  mutable Named<Type> class_types_;  // Shared, as one name may stand for many parts.
};

}  // namespace opsmith::formats
