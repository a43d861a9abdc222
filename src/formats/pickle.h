// The pickles in a TorchScript archive, to and from IValues. Nothing that they name is ever called.
#pragma once

#include "core/ivalue.h"

namespace opsmith::formats {

// Whatever walks a value recurses, and meets a shared part each time that it is held. So these
// limits hold in both directions.
inline constexpr int kMostNesting = 200;
inline constexpr size_t kMostNameBytes = 1024;  // Of a class or function, with its module.
// How many values a pickle may repeat by referring to containers and strings that it holds already.
inline int64_t most_repeated_values(int64_t pickle_bytes) { return (1 << 24) + 16 * pickle_bytes; }
inline int64_t values_in(std::string_view text) { return 1 + text.size() / 64; }

// What a pickle leaves to the classes in the archive's source. The defaults suit plain modules.
// An object is an IValue::object with its qualified class name, `__torch__.a.B`.
class PickleClasses {
 public:
  // Loading: runs the class's `__setstate__`, or returns false if it has none. `state` is then a
  // dict, which becomes the attributes. Every object that `state` holds is complete.
  virtual bool set_state(const IValue& /*object*/, const IValue& /*state*/) { return false; }
  // Loading: the member of an enum that has this value.
  virtual IValue enum_member(const std::string& class_name, const IValue& value);

  // Saving: the result of the class's `__getstate__`, if it has one.
  virtual std::optional<IValue> get_state(const IValue& /*object*/) { return {}; }
  // Saving: whether objects of this class are members of an enum, with the attribute `value`.
  virtual bool is_enum(const std::string& /*class_name*/) { return false; }
  // Saving: an attribute's annotation, such as "Dict[str, List[int]]", which PyTorch wants on each
  // list and dict. If it is empty, their types are inferred from their items.
  virtual std::string attribute_type(const Instance& /*object*/, const std::string& /*name*/) {
    return {};
  }
};

// Gives the storage `key`, which was saved from the device `location`, as a flat uint8 tensor.
using StorageLoader = FunctionRef<Tensor(const std::string& key, const std::string& location)>;

// Dtypes become ints. Lists of ints, floats, bools and tensors get those tags, and the rest are
// generic. What the pickle shares stays shared; a cycle is refused. `device` replaces every device
// that the pickle holds as a value. A failure is a Format error that does not name the file.
IValue unpickle(std::string_view bytes, PickleClasses& classes, StorageLoader load_storage,
                std::optional<Device> device);

struct Pickle {
  std::string bytes;
  TensorVector storages;  // Flat uint8 tensors; the key of each is its index.
};
Pickle pickle(const IValue& value, PickleClasses& classes);

// "cpu", "meta", "cuda" or "cuda:N".
Device parse_device(std::string_view name);
// All of a tensor's storage, as a flat uint8 tensor.
Tensor storage_bytes(const Tensor& tensor);
// A leaf on the storage of `bytes`. A geometry that reaches outside of it is a Format error.
Tensor tensor_within(const Tensor& bytes, Geometry geometry, DType dtype);

}  // namespace opsmith::formats
