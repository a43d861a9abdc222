// The unpickler: a stack machine that never recurses.
#include <cstring>

#include "autograd/history.h"
#include "formats/pickle.h"
#include "formats/pickle_codes.h"

namespace opsmith::formats {
namespace {

using Tag = IValue::Tag;

template <class... Pieces>
void require(bool condition, const Pieces&... pieces) {
  OPSMITH_CHECK_AS(Format, condition, "its pickle is damaged: ", pieces...);
}

// What the stack and the memo hold.
struct Item : Object {
  IValue value;
  bool is_global = false;  // A class or a function, whose name is `value`.
  // Once it is held or shared, it may not change. So there are no cycles, and the counts stay true.
  bool held = false;
  int depth = 0;
  int64_t values = 1;  // Itself and all that it holds, a shared part each time.
};

std::optional<DType> dtype_named(std::string_view name) {
  if (name == "torch.storage.UntypedStorage") return DType::UInt8;
  if (!name.starts_with("torch.")) return {};
  name.remove_prefix(6);
  for (const auto& [dtype, storage_class] : kStorageClasses)
    if (name == storage_class || name == join({dtype})) return dtype;
  return {};
}

// The list type that a `torch.jit._pickle.build_*list` makes; empty for any other name.
std::string_view list_built_by(std::string_view name) {
  return name == "torch.jit._pickle.build_intlist"      ? "List[int]"
         : name == "torch.jit._pickle.build_doublelist" ? "List[float]"
         : name == "torch.jit._pickle.build_boollist"   ? "List[bool]"
         : name == "torch.jit._pickle.build_tensorlist" ? "List[Tensor]"
                                                        : "";
}

void check_global(std::string_view name) {
  const auto has = [&](std::string_view part) { return name.find(part) != name.npos; };
  OPSMITH_CHECK_AS(Format,
                   name != "torch._utils._rebuild_qtensor" && !name.starts_with("torch.QInt") &&
                       !name.starts_with("torch.QUInt") && !has("torch.classes.quantized."),
                   "it is quantized (", name, "), which opsmith does not support; export the ",
                   "model in floating point");
  OPSMITH_CHECK_AS(Format, !name.starts_with("__torch__.torch.classes."), "it uses ", name,
                   ", a class that only PyTorch's C++ defines");
  OPSMITH_CHECK_AS(Format, !(name.starts_with("torch.") && name.ends_with("Storage")),
                   "it holds a ", name, ", whose dtype opsmith lacks");
  bool known = name.starts_with("__torch__.") || !list_built_by(name).empty();
  for (const char* function :
       {"torch._utils._rebuild_tensor_v2", "torch._utils._rebuild_tensor_v3",
        "torch._utils._rebuild_parameter", "torch.jit._pickle.restore_type_tag", "torch.Size",
        "torch.device", "collections.OrderedDict"})
    known |= name == function;
  OPSMITH_CHECK_AS(Format, known, "it names ", name, ", which opsmith does not load");
}

class Unpickler {
 public:
  Unpickler(std::string_view bytes, PickleClasses& classes, StorageLoader load_storage,
            std::optional<Device> device)
      : rest_(bytes),
        copies_left_(2 * bytes.size()),
        most_repeats_(most_repeated_values(bytes.size())),
        classes_(classes),
        load_storage_(load_storage),
        device_(device) {}

  IValue run() {
    for (Opcode opcode; (opcode = number<Opcode>()) != Opcode::Stop;) step(opcode);
    require(stack_.size() == 1 && marks_.empty() && !stack_[0]->is_global,
            "it does not leave one value");
    return stack_[0]->value;
  }

 private:
  void step(Opcode opcode) {
    switch (opcode) {
      case Opcode::Protocol: return void(take(1));
      case Opcode::Mark: return marks_.push_back(stack_.size());
      case Opcode::None: return push({});
      case Opcode::True: return push(true);
      case Opcode::False: return push(false);
      case Opcode::UInt8: return push(int64_t{number<uint8_t>()});
      case Opcode::UInt16: return push(int64_t{number<uint16_t>()});
      case Opcode::Int32: return push(int64_t{number<int32_t>()});
      case Opcode::Long: return push(long_integer());
      case Opcode::Float:
        return push(__builtin_bit_cast(double, __builtin_bswap64(number<uint64_t>())));
      case Opcode::Text: return push(take(number<uint32_t>()));
      case Opcode::EmptyList: return push_container(IValue::list({}));
      case Opcode::EmptyDict: return push_container(IValue::dict());
      case Opcode::EmptyTuple: return make_tuple(stack_.size());
      case Opcode::Tuple1: return make_tuple(below(1));
      case Opcode::Tuple2: return make_tuple(below(2));
      case Opcode::Tuple3: return make_tuple(below(3));
      case Opcode::Tuple: return make_tuple(pop_mark());
      case Opcode::Append: return append(below(1));
      case Opcode::Appends: return append(pop_mark());
      case Opcode::SetItem: return set_items(below(2));
      case Opcode::SetItems: return set_items(pop_mark());
      case Opcode::Put8: return put(number<uint8_t>());
      case Opcode::Put32: return put(number<uint32_t>());
      case Opcode::Get8: return get(number<uint8_t>());
      case Opcode::Get32: return get(number<uint32_t>());
      case Opcode::Global: return global();
      case Opcode::PersistentId: return storage();
      case Opcode::NewObject: return new_object();
      case Opcode::Reduce: return reduce();
      case Opcode::Build: return build();
      default: require(false, "unknown opcode ", static_cast<int>(opcode));
    }
  }

  std::string_view take(size_t count) {
    require(count <= rest_.size(), "it ends early");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <class T>
  T number() {
    T value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  int64_t long_integer() {
    const std::string_view bytes = take(number<uint8_t>());
    require(bytes.size() <= 8, "an integer has more than 64 bits");
    int64_t value = !bytes.empty() && bytes.back() & 0x80 ? -1 : 0;
    std::memcpy(&value, bytes.data(), bytes.size());
    return value;
  }

  std::string_view line() {
    const std::string_view text = take(rest_.find('\n'));
    take(1);
    return text;
  }

  void push(IValue value) {
    stack_.push_back(make_ref<Item>());
    if (value.tag() == Tag::String) stack_.back()->values = values_in(value.to_string());
    stack_.back()->value = std::move(value);
  }

  void push_container(IValue value) {
    push(std::move(value));
    stack_.back()->depth = 1;
  }

  // The position of the top `count` items.
  size_t below(size_t count) const {
    require(stack_.size() >= count + (marks_.empty() ? 0 : marks_.back()), "the stack runs out");
    return stack_.size() - count;
  }

  size_t pop_mark() {
    require(!marks_.empty(), "a mark is missing");
    const size_t mark = marks_.back();
    marks_.pop_back();
    return mark;
  }

  Ref<Item> pop() {
    Ref<Item> item = std::move(stack_[below(1)]);
    stack_.pop_back();
    return item;
  }

  // Takes the items from `start` on off the stack, for `holder` to keep.
  std::vector<IValue> take_items(size_t start, Item& holder) {
    std::vector<IValue> values;
    for (size_t i = start; i < stack_.size(); ++i) {
      Item& item = *stack_[i];
      require(!item.is_global, "a class or function is used as a value");
      item.held = true;
      holder.depth = std::max(holder.depth, item.depth + 1);
      holder.values += item.values;
      OPSMITH_CHECK_AS(Format, !holder.held, "it has a value that contains itself");
      values.push_back(item.value);
    }
    check_depth(holder);
    stack_.resize(start);
    return values;
  }

  static void check_depth(const Item& item) {
    OPSMITH_CHECK_AS(Format, item.depth <= kMostNesting, "its values nest more than ", kMostNesting,
                     " deep");
  }

  // The container under the items from `start` on.
  Item& holder_below(size_t start) const { return *stack_[below(stack_.size() - start + 1)]; }

  void make_tuple(size_t start) {
    auto tuple = make_ref<Item>();
    tuple->depth = 1;
    tuple->value = IValue::tuple(take_items(start, *tuple));
    stack_.push_back(std::move(tuple));
  }

  void append(size_t start) {
    Item& list = holder_below(start);
    for (IValue& value : take_items(start, list)) list.value.to_list().push_back(std::move(value));
  }

  void set_items(size_t start) {
    Item& dict = holder_below(start);
    const std::vector<IValue> values = take_items(start, dict);
    require(values.size() % 2 == 0, "a key has no value");
    for (size_t i = 0; i < values.size(); i += 2) {
      const Tag tag = values[i].tag();
      require(tag < Tag::Tuple || tag == Tag::String || tag == Tag::Device, "a key is a ", tag);
      require(values[i].same_key(values[i]), "a key is NaN");  // Each would collide with the rest.
      dict.value.to_dict().set(values[i], values[i + 1]);
    }
  }

  void put(size_t index) {
    require(index <= memo_.size(), "its memo has gaps");
    if (index == memo_.size()) memo_.emplace_back();
    memo_[index] = stack_[below(1)];
  }

  void get(size_t index) {
    require(index < memo_.size(), "it refers to a value that it never stored");
    Item& item = *stack_.emplace_back(memo_[index]);
    item.held = true;
    OPSMITH_CHECK_AS(Format, (repeats_ += item.values - 1) <= most_repeats_,
                     "it repeats more than ", most_repeats_, " values");
  }

  void global() {
    const std::string_view module = line();
    const std::string name = join({module, ".", line()});
    require(name.size() <= kMostNameBytes, "a name is too long");
    if (const std::optional<DType> dtype = dtype_named(name))
      return push(static_cast<int64_t>(*dtype));
    check_global(name);
    push(std::string_view(name));
    stack_.back()->is_global = true;
  }

  // A flat tensor stands for a typed storage.
  void storage() {
    const Ref<Item> id = pop();
    const std::vector<IValue>& fields = id->value.to_tuple();
    require(fields.size() >= 5 && fields[0].to_string() == "storage", "an id is not a storage's");
    push(tensor_within(load_storage_(fields[2].to_string(), fields[3].to_string()),
                       {{fields[4].to_int()}, {1}}, dtype_from_code(fields[1].to_int())));
  }

  std::string pop_global() {
    const Ref<Item> item = pop();
    require(item->is_global, "it calls a ", item->value.tag());
    return item->value.to_string();
  }

  void new_object() {
    pop();
    const std::string name = pop_global();
    require(name.starts_with("__torch__."), name, " is not a class");
    push_container(IValue::object(name));
  }

  // A pickle that copied one shared container over and over would fill memory.
  void count_copies(size_t count) {
    require((copies_left_ -= count) >= 0, "it copies more values than it holds");
  }

  void build() {
    Item& item = holder_below(below(1));
    const IValue state = take_items(below(1), item)[0];
    Instance& object = item.value.to_object();
    item.held = true;
    if (classes_.set_state(item.value, state)) return;
    OPSMITH_CHECK_AS(Format, state.tag() == Tag::Dict, "the state of a ", object.class_name,
                     " is a ", state.tag(), ", which only its __setstate__ can restore");
    count_copies(state.to_dict().items().size());
    for (const auto& [name, value] : state.to_dict().items()) {
      require(name.tag() == Tag::String, "an attribute's name is a ", name.tag());
      object.attributes.set(name, value);
    }
  }

  template <class List, class Element>
  IValue convert_list(const IValue& list, Tag tag, Element (IValue::*element)() const) {
    count_copies(list.to_list().size());
    List items;
    for (const IValue& item : list.to_list()) {
      if (item.tag() != tag) return list;
      items.push_back((item.*element)());
    }
    return IValue(ArrayRef<std::decay_t<Element>>(items));
  }

  IValue with_type(const IValue& value, std::string_view type) {
    if (value.tag() != Tag::GenericList) return value;
    if (type == "List[int]") return convert_list<Dims>(value, Tag::Int, &IValue::to_int);
    if (type == "List[float]")
      return convert_list<SmallVector<double, 4>>(value, Tag::Double, &IValue::to_double);
    if (type == "List[bool]")
      return convert_list<SmallVector<bool, 8>>(value, Tag::Bool, &IValue::to_bool);
    if (type == "List[Tensor]")
      return convert_list<TensorVector>(value, Tag::Tensor, &IValue::to_tensor);
    return value;
  }

  static Dims dims_from(const IValue& tuple) {
    require(tuple.to_tuple().size() <= kMostDims, "a tensor has over ", kMostDims, " dimensions");
    Dims dims;
    for (const IValue& item : tuple.to_tuple()) dims.push_back(item.to_int());
    return dims;
  }

  IValue call(const std::string& name, const std::vector<IValue>& arguments) {
    const auto argument = [&](size_t index) -> const IValue& {
      require(index < arguments.size(), name, " lacks an argument");
      return arguments[index];
    };
    if (name == "collections.OrderedDict") {
      require(arguments.empty(), name, " has arguments");
      return IValue::dict();
    }
    if (name == "torch.Size") return IValue(IntList(dims_from(argument(0))));
    if (name == "torch.device") {
      const std::string& type = argument(0).to_string();
      if (device_) return *device_;
      return parse_device(arguments.size() > 1 ? join({type, ":", argument(1).to_int()}) : type);
    }
    if (name == "torch.jit._pickle.restore_type_tag")
      return with_type(argument(0), argument(1).to_string());
    if (const std::string_view type = list_built_by(name); !type.empty())
      return with_type(argument(0), type);

    Tensor tensor = argument(0).to_tensor().alias();
    const bool is_parameter = name == "torch._utils._rebuild_parameter";
    if (!is_parameter) {
      const bool has_dtype = name.ends_with("v3");
      OPSMITH_CHECK_AS(Format, arguments.size() <= 6u + has_dtype,
                       "it holds a lazily negated or conjugated tensor, which opsmith lacks");
      tensor = tensor_within(tensor,
                             {dims_from(argument(2)), dims_from(argument(3)), argument(1).to_int()},
                             has_dtype ? dtype_from_code(argument(6).to_int()) : tensor.dtype());
    }
    if (argument(is_parameter ? 1 : 4).to_bool()) autograd::set_requires_grad(tensor, true);
    return tensor;
  }

  void reduce() {
    const Ref<Item> arguments = pop();
    const std::string name = pop_global();
    require(!arguments->is_global, "a class or function is used as a value");
    push(name.starts_with("__torch__.") ? classes_.enum_member(name, arguments->value)
                                        : call(name, arguments->value.to_tuple()));
    // The result may be an argument itself, so it is held already.
    Item& result = *stack_.back();
    arguments->held = true;
    result.held = name != "collections.OrderedDict";
    if (const Tag tag = result.value.tag(); tag == Tag::Tensor || tag == Tag::Device) return;
    result.depth = arguments->depth + (result.value.tag() == Tag::Object ? 1 : -1);
    result.values = arguments->values;
    check_depth(result);
  }

  std::string_view rest_;
  int64_t copies_left_, most_repeats_, repeats_ = 0;
  PickleClasses& classes_;
  StorageLoader load_storage_;
  std::optional<Device> device_;
  std::vector<Ref<Item>> stack_, memo_;
  std::vector<size_t> marks_;
};

}  // namespace

IValue PickleClasses::enum_member(const std::string& class_name, const IValue& value) {
  IValue member = IValue::object(class_name);
  member.to_object().attributes.set(std::string_view("value"), value);
  return member;
}

IValue unpickle(std::string_view bytes, PickleClasses& classes, StorageLoader load_storage,
                std::optional<Device> device) {
  try {
    return Unpickler(bytes, classes, load_storage, device).run();
  } catch (const Error& error) {
    require(error.kind() != ErrorKind::Type, error.what());  // A value of the wrong kind.
    throw;
  }
}

}  // namespace opsmith::formats
