// The pickler. It recurses, which the limit on nesting bounds.
#include <algorithm>
#include <map>

#include "formats/pickle.h"
#include "formats/pickle_codes.h"
#include "ops/transfer.h"

namespace opsmith::formats {
namespace {

using Tag = IValue::Tag;

// The arguments of `type` if it is `generic[...]`, else none.
std::vector<std::string_view> arguments_of(std::string_view type, std::string_view generic) {
  std::vector<std::string_view> arguments;
  if (!type.starts_with(join({generic, "["}))) return arguments;
  int depth = 0;
  for (size_t start = generic.size() + 1, i = start; i < type.size(); ++i) {
    depth += (type[i] == '[') - (type[i] == ']');
    if (depth < 0 || (depth == 0 && type[i] == ',')) {
      arguments.push_back(type.substr(start, i - start));
      start = i + 1;
    } else if (i == start && type[i] == ' ') {
      ++start;
    }
  }
  return arguments;
}

// What the items of a container have in common, as TorchScript writes it.
class CommonType {
 public:
  void add(const std::string& type) {
    if (type == "NoneType") return void(optional_ = true);
    type_ = type_.empty() || type_ == type ? type : "Any";
  }
  std::string result(const char* if_empty) const {
    const std::string type = type_.empty() ? if_empty : type_;
    return optional_ && type != "Any" ? "Optional[" + type + "]" : type;
  }

 private:
  std::string type_;
  bool optional_ = false;
};

class Pickler {
 public:
  explicit Pickler(PickleClasses& classes) : classes_(classes) {}

  Pickle run(const IValue& value) {
    emit(Opcode::Protocol, uint8_t{2});
    write(value, "");
    emit(Opcode::Stop);
    return std::move(result_);
  }

 private:
  // What was learnt from writing a value. The counts follow the unpickler's, or exceed them.
  struct Written {
    std::string type;
    int depth = 0;
  };
  struct Memo {
    IValue kept;  // So that nothing else gets its address.
    std::optional<uint32_t> index = {};
    Written written = {};
    int64_t values = 0;  // That it holds.
  };

  void emit(Opcode opcode) { result_.bytes += static_cast<char>(opcode); }
  template <class Number>
  void emit(Opcode opcode, Number operand) {
    emit(opcode);
    result_.bytes.append(reinterpret_cast<const char*>(&operand), sizeof operand);
  }

  uint32_t put() {
    next_index_ < 256 ? emit(Opcode::Put8, uint8_t(next_index_)) : emit(Opcode::Put32, next_index_);
    return next_index_++;
  }
  void get(uint32_t index) {
    index < 256 ? emit(Opcode::Get8, uint8_t(index)) : emit(Opcode::Get32, index);
  }

  void repeat(int64_t values) {
    const int64_t most = most_repeated_values(result_.bytes.size());
    values_ += values;
    OPSMITH_CHECK_AS(Value, (repeats_ += values) <= most,
                     "cannot save shared containers and strings that repeat more than ", most,
                     " values");
  }

  void integer(int64_t value) {
    if (value == uint8_t(value)) return emit(Opcode::UInt8, uint8_t(value));
    if (value == int32_t(value)) return emit(Opcode::Int32, int32_t(value));
    emit(Opcode::Long, uint8_t{8});
    result_.bytes.append(reinterpret_cast<const char*>(&value), 8);
  }

  // Strings and globals are written once each.
  void once(const std::string& bytes) {
    const auto [known, added] = literals_.emplace(bytes, next_index_);
    ++values_;
    if (!added) return get(known->second), repeat(values_in(bytes) - 1);
    values_ += values_in(bytes) - 1;
    result_.bytes += bytes;
    put();
  }
  void text(std::string_view value) {
    const uint32_t size = value.size();
    OPSMITH_CHECK_AS(Value, size == value.size(), "cannot save a string of over 4 GiB");
    once(join({"X", std::string_view(reinterpret_cast<const char*>(&size), 4), value}));
  }
  void global(std::string_view name) {
    OPSMITH_CHECK_AS(Value, name.size() <= kMostNameBytes, "cannot save a class whose name has ",
                     name.size(), " bytes");
    const size_t dot = name.rfind('.');
    once(join({"c", name.substr(0, dot), "\n", name.substr(dot + 1), "\n"}));
  }

  void dims(IntList values) {
    emit(Opcode::Mark);
    for (const int64_t value : values) integer(value);
    emit(Opcode::Tuple);
  }

  void storage(const Tensor& tensor) {
    const auto [key, added] = keys_.emplace(&tensor.storage(), result_.storages.size());
    if (added) result_.storages.push_back(storage_bytes(tensor));
    const auto [known, first] = storages_.emplace(std::pair(key->second, tensor.dtype()), 0);
    if (!first) return get(known->second);
    emit(Opcode::Mark);
    text("storage");
    for (const auto& [dtype, storage_class] : kStorageClasses)
      if (dtype == tensor.dtype()) global(join({"torch.", storage_class}));
    text(std::to_string(key->second));
    text(join({tensor.device()}));
    integer(tensor.storage().bytes / tensor.item_size());
    emit(Opcode::Tuple);
    emit(Opcode::PersistentId);
    known->second = put();
  }

  Written write_tensor(const Tensor& tensor) {
    OPSMITH_CHECK_AS(Value, !tensor.device().is_meta(),
                     "cannot save a meta tensor, which has no data, in an archive");
    // PyTorch has no negative strides.
    const bool reversed = std::ranges::any_of(tensor.strides(), [](int64_t s) { return s < 0; });
    const Tensor stored = reversed ? packed_copy(tensor, tensor.dtype()) : tensor;
    global("torch._utils._rebuild_tensor_v2");
    emit(Opcode::Mark);
    storage(stored);
    integer(stored.storage_offset());
    dims(stored.sizes());
    dims(stored.strides());
    emit(tensor.requires_grad() ? Opcode::True : Opcode::False);
    global("collections.OrderedDict");
    for (const Opcode opcode : {Opcode::EmptyTuple, Opcode::Reduce, Opcode::Tuple, Opcode::Reduce})
      emit(opcode);
    return {"Tensor"};
  }

  // Writes an item of `holder`, and gives its type.
  std::string write_item(const IValue& item, std::string_view type, Written& holder) {
    Written written = write(item, type);
    holder.depth = std::max(holder.depth, written.depth + 1);
    check_depth(holder.depth);
    return std::move(written.type);
  }

  // The call that tags a list or dict with its type is one level more.
  static void check_depth(int depth) {
    OPSMITH_CHECK_AS(Value, depth < kMostNesting, "cannot save values that nest ", kMostNesting,
                     " deep");
  }

  Written write_tuple(const IValue& tuple, std::string_view type) {
    const std::vector<std::string_view> declared = arguments_of(type, "Tuple");
    const std::vector<IValue>& items = tuple.to_tuple();
    Written written{"Tuple[", 1};
    emit(Opcode::Mark);
    for (size_t i = 0; i < items.size(); ++i)
      written.type +=
          (i ? ", " : "") + write_item(items[i], i < declared.size() ? declared[i] : "", written);
    emit(Opcode::Tuple);
    written.type = !tuple.tuple_class().empty()                  ? tuple.tuple_class()
                   : items.empty() || written.type.size() > 1000 ? "Any"
                                                                 : written.type + "]";
    return written;
  }

  void end_tagged(const std::string& type) {
    text(type);
    emit(Opcode::Tuple2);
    emit(Opcode::Reduce);
  }

  template <class Items>
  Written write_list(const Items& items, std::string_view type, const char* if_empty) {
    const std::vector<std::string_view> declared = arguments_of(type, "List");
    Written written{"", 1};
    CommonType common;
    global("torch.jit._pickle.restore_type_tag");
    emit(Opcode::EmptyList);
    emit(Opcode::Mark);
    for (const auto& item : items)
      common.add(write_item(item, declared.empty() ? "" : declared[0], written));
    emit(Opcode::Appends);
    written.type = declared.empty() ? "List[" + common.result(if_empty) + "]" : std::string(type);
    end_tagged(written.type);
    return written;
  }

  Written write_dict(const Dict& dict, std::string_view type) {
    std::vector<std::string_view> declared = arguments_of(type, "Dict");
    const bool inferred = declared.size() != 2;
    declared.resize(2);
    Written written{"", 1};
    CommonType keys, values;
    global("torch.jit._pickle.restore_type_tag");
    emit(Opcode::EmptyDict);
    emit(Opcode::Mark);
    for (const auto& [key, value] : dict.items()) {
      OPSMITH_CHECK_AS(
          Type, key.tag() < Tag::Tuple || key.tag() == Tag::String || key.tag() == Tag::Device,
          "cannot save a dict with a ", key.tag(), " as a key");
      OPSMITH_CHECK_AS(Value, key.same_key(key), "cannot save a dict with NaN as a key");
      keys.add(write_item(key, declared[0], written));
      values.add(write_item(value, declared[1], written));
    }
    emit(Opcode::SetItems);
    written.type = inferred
                       ? join({"Dict[", keys.result("str"), ", ", values.result("Tensor"), "]"})
                       : std::string(type);
    end_tagged(written.type);
    return written;
  }

  Written write_object(const IValue& value) {
    Instance& object = value.to_object();
    Written written{object.class_name, 1};
    global(object.class_name);
    if (classes_.is_enum(object.class_name)) {
      const IValue* member = object.attributes.find(std::string_view("value"));
      OPSMITH_CHECK(member, "a member of ", object.class_name, " has no value");
      write_item(*member, "", written);
      emit(Opcode::Reduce);
      return written;
    }
    emit(Opcode::EmptyTuple);
    emit(Opcode::NewObject);
    if (const std::optional<IValue> state = classes_.get_state(value)) {
      write_item(*state, "", written);
    } else {
      emit(Opcode::EmptyDict);
      emit(Opcode::Mark);
      for (const auto& [name, attribute] : object.attributes.items()) {
        text(name.to_string());
        write_item(attribute, classes_.attribute_type(object, name.to_string()), written);
      }
      emit(Opcode::SetItems);
      ++written.depth;
    }
    emit(Opcode::Build);
    return written;
  }

  // Writes what is shared by reference: once, and from then on as a reference.
  Written shared(const IValue& value, const void* address, FunctionRef<Written()> write_first) {
    const auto [place, added] = memo_.emplace(address, Memo{value});
    Memo& memo = place->second;
    if (added) {
      check_depth(++depth_);
      const int64_t before = values_;
      memo.written = write_first();
      if (value.tag() != Tag::Tensor) memo.values = values_ - before;
      memo.index = put();
      --depth_;
    } else {
      OPSMITH_CHECK_AS(Value, memo.index, "cannot save a ", value.tag(), " that contains itself");
      get(*memo.index);
      repeat(memo.values);
    }
    return memo.written;
  }

  Written write(const IValue& value, std::string_view type) {
    if (const auto inner = arguments_of(type, "Optional"); !inner.empty()) type = inner[0];
    ++values_;
    const auto list = [&](const auto& items, const char* if_empty) {
      return shared(value, &items, [&] { return write_list(items, type, if_empty); });
    };
    switch (value.tag()) {
      case Tag::None: return emit(Opcode::None), Written{"NoneType"};
      case Tag::Bool: return emit(value.to_bool() ? Opcode::True : Opcode::False), Written{"bool"};
      case Tag::Int: return integer(value.to_int()), Written{"int"};
      case Tag::Double:
        emit(Opcode::Float, __builtin_bswap64(__builtin_bit_cast(uint64_t, value.to_double())));
        return {"float"};
      case Tag::String: return text(value.to_string()), Written{"str"};
      case Tag::Device:
        global("torch.device");
        text(join({value.to_device()}));
        emit(Opcode::Tuple1);
        emit(Opcode::Reduce);
        return {"Device"};
      case Tag::Tensor:
        return shared(value, value.to_tensor().impl(),
                      [&] { return write_tensor(value.to_tensor()); });
      case Tag::Tuple:
        return shared(value, &value.to_tuple(), [&] { return write_tuple(value, type); });
      case Tag::IntList: return list(value.to_int_list(), "int");
      case Tag::DoubleList: return list(value.to_double_list(), "float");
      case Tag::BoolList: return list(value.to_bool_list(), "bool");
      case Tag::TensorList: return list(value.to_tensor_list(), "Tensor");
      case Tag::GenericList: return list(value.to_list(), "Tensor");
      case Tag::Dict:
        return shared(value, &value.to_dict(), [&] { return write_dict(value.to_dict(), type); });
      case Tag::Object:
        return shared(value, &value.to_object(), [&] { return write_object(value); });
      default: OPSMITH_FAIL(Type, "cannot save a ", value.tag(), " in an archive");
    }
  }

  PickleClasses& classes_;
  Pickle result_;
  int depth_ = 0;
  int64_t values_ = 0, repeats_ = 0;  // So far. They follow the unpickler's counts, or exceed them.
  uint32_t next_index_ = 0;
  std::map<const void*, Memo> memo_;
  std::map<std::string, uint32_t> literals_;
  std::map<const Storage*, size_t> keys_;
  std::map<std::pair<size_t, DType>, uint32_t> storages_;
};

}  // namespace

Pickle pickle(const IValue& value, PickleClasses& classes) { return Pickler(classes).run(value); }

}  // namespace opsmith::formats
