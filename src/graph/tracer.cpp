#include "graph/tracer.h"

#include <algorithm>
#include "core/timeline.h"

#include "graph/observed.h"
#include "graph/values.h"
#include "op/clone.h"
#include "op/full.h"

namespace opsmith::graph {
namespace {

using Kind = Node::Kind;
using Tag = IValue::Tag;
using Type = registry::Parameter::Type;

constexpr int64_t kFirstStandIn = 0x3a5c'e000'0000'0000;

thread_local Tracer* tracer_of_thread = nullptr;

Node op(std::string name) { return {.kind = Kind::Op, .name = std::move(name)}; }

bool is_sequence(const IValue& value) { return value.tag() == Tag::Tuple || is_list(value); }

}  // namespace

Tracer::Tracer(std::string name, const IValue& self, ArrayRef<std::string> names,
               ArrayRef<IValue> inputs)
    : graph_{std::move(name), {{"self"}}} {
  OPSMITH_CHECK(!is_recorded(), "this thread is being traced already");
  for (const std::string& input_name : names) graph_.parameters.push_back({input_name});
  graph_.slot_count = graph_.parameters.size();
  sources_.resize(graph_.slot_count, Source::Data);
  std::vector<std::string> path;
  list_members(self, path);
  for (int64_t i = 0; i < inputs.size(); ++i) take_input(inputs[i], i + 1);
  set_observer(tracer_of_thread = this);
  observing_ = true;
}

void Tracer::stop() {
  if (!std::exchange(observing_, false)) return;
  tracer_of_thread = nullptr;
  set_observer(idle_observer());
}

Tracer* Tracer::current() { return is_recorded() ? tracer_of_thread : nullptr; }

void Tracer::list_members(const IValue& object, std::vector<std::string>& path) {
  for (const auto& [name, value] : object.to_object().attributes.items()) {
    path.push_back(name.to_string());
    if (value.tag() == Tag::Object) list_members(value, path);
    if (value.tag() == Tag::Tensor)
      members_.emplace(value.to_tensor().impl(), Member{value.to_tensor(), path});
    path.pop_back();
  }
}

void Tracer::take_input(const IValue& input, Slot slot) {
  if (input.tag() == Tag::Dict) {
    for (const auto& [key, item] : input.to_dict().items())
      take_input(item, add(op("aten::__getitem__"), {{slot, Source::Data}, constant(key)}).slot);
    return;
  }
  OPSMITH_CHECK_AS(Type, input.tag() == Tag::Tensor || is_sequence(input),
                   "inputs must be tensors, or tuples, lists and dicts of them, got ", input.tag());
  if (input.tag() == Tag::Tensor) return remember(input, {slot, Source::Data});
  const std::vector<IValue> items = items_of(input);
  if (items.empty()) return;
  Node unpack{.kind = Kind::Unpack, .inputs = {slot}};
  for (size_t i = 0; i < items.size(); ++i)
    unpack.outputs.push_back(graph_.new_slot()), sources_.push_back(Source::Data);
  graph_.body.push_back(unpack);
  for (size_t i = 0; i < items.size(); ++i) take_input(items[i], unpack.outputs[i]);
}

Tracer::Value Tracer::add(Node node, ArrayRef<Value> inputs) {
  Value result{graph_.new_slot()};
  for (const Value& input : inputs) {
    node.inputs.push_back(input.slot);
    result.source = std::max(result.source, input.source);
  }
  node.outputs = {result.slot};
  graph_.body.push_back(std::move(node));
  sources_.push_back(result.source);
  return result;
}

Tracer::Value Tracer::constant(IValue value) {
  return add({.kind = Kind::Constant, .constant = std::move(value)}, {});
}

Tracer::Value Tracer::value_of(const Tensor& tensor) {
  if (!tensor.defined()) return constant({});
  if (const auto found = known_.find(tensor.impl()); found != known_.end())
    return found->second.value;
  const Value value = first_sight(tensor);
  remember(tensor, value);
  return value;
}

Tracer::Value Tracer::first_sight(const Tensor& tensor) {
  if (const auto found = members_.find(tensor.impl()); found != members_.end()) {
    Value value{0};
    for (const std::string& name : found->second.path)
      value = add({.kind = Kind::GetAttribute, .name = name}, {value});
    return value;
  }
  // `.data` and custom autograd functions give another handle on a tensor without calling an op.
  const Node rename = op(tensor.requires_grad() ? "aten::alias" : "aten::detach");
  for (auto [entry, end] = by_storage_.equal_range(&tensor.storage()); entry != end; ++entry)
    if (const Known& other = known_.at(entry->second); same_elements(other.tensor, tensor))
      return add(rename, {other.value});
  for (const auto& [impl, member] : members_)
    if (same_elements(member.tensor, tensor)) return add(rename, {value_of(member.tensor)});
  OPSMITH_CHECK(!tensor.requires_grad(), "a tensor of shape ", tensor.sizes(),
                " requires grad, and so cannot become a constant of the trace; make it a parameter "
                "or an input, or detach it");
  const ObserverScope unobserved(nullptr);
  captured_.push_back({graph_.body.size(), tensor, clone(tensor), tensor.version()});
  return add({Kind::Move}, {constant(captured_.back().original)});
}

void Tracer::remember(const IValue& result, Value value) {
  if (result.tag() == Tag::Tensor) {
    const Tensor& tensor = result.to_tensor();
    if (known_.insert_or_assign(tensor.impl(), Known{tensor, value}).second)
      by_storage_.emplace(&tensor.storage(), tensor.impl());
  } else if (is_sequence(result) && !items_of(result).empty()) {
    Node unpack{.kind = Kind::Unpack, .inputs = {value.slot}};
    for (const IValue& item : items_of(result)) {
      unpack.outputs.push_back(graph_.new_slot());
      sources_.push_back(value.source);
      remember(item, {unpack.outputs.back(), value.source});
    }
    graph_.body.push_back(std::move(unpack));
  }
}

// Swaps a stand-in for the number itself.
Tracer::Value Tracer::number(IValue& value, bool is_int) {
  const uint64_t index = value.tag() == Tag::Int ? value.to_int() - kFirstStandIn : -1;
  if (index >= stand_ins_.size()) return constant(value);
  const Known& given = stand_ins_[index];
  value = given.tensor.item();
  return add(op(is_int ? "aten::Int" : "aten::item"), {given.value});
}

Tracer::Value Tracer::argument(IValue& value, const registry::Parameter& parameter) {
  std::vector<Value> items;
  switch (value.tag()) {
    case Tag::Tensor: {
      const Tensor& tensor = value.to_tensor();
      return tensor.is_number() && parameter.takes_number ? constant(tensor.item())
                                                          : value_of(tensor);
    }
    case Tag::TensorList:
      for (const Tensor& tensor : value.to_tensor_list()) items.push_back(value_of(tensor));
      return add({.kind = Kind::MakeList,
                  .list_tag = parameter.has_gaps ? Tag::GenericList : Tag::TensorList},
                 items);
    case Tag::IntList:
      for (int64_t& item : value.to_int_list()) {
        IValue boxed = item;
        items.push_back(number(boxed, true));
        item = boxed.to_int();
      }
      return add({.kind = Kind::MakeList, .list_tag = Tag::IntList}, items);
    case Tag::DoubleList:
      for (const double item : value.to_double_list()) items.push_back(constant(item));
      return add({.kind = Kind::MakeList, .list_tag = Tag::DoubleList}, items);
    case Tag::Generator:
      OPSMITH_FAIL(NotImplemented, "a trace cannot hold a generator; use the default one");
    default: return number(value, parameter.type == Type::Int);
  }
}

IValue Tracer::observe(ObservedCall& call) {
  ObservedOp called(call);
  const std::string& name = called.name;
  std::vector<ObservedOp::Argument>& given = called.arguments;
  // Defaults are left out, since some of ours are None where ATen has another overload instead.
  for (int64_t i = given.size() - 1; i >= 0; --i) {
    const auto [its, value] = given[i];
    const bool is_last = i + 1 == std::ssize(given) || given[i + 1].parameter->keyword_only;
    const bool is_default =
        its->default_value &&
        ((value->is_none() && its->type == Type::DType) ||
         (value->tag() == its->default_value->tag() && equal(*value, *its->default_value)));
    if (is_default && (its->keyword_only || is_last)) given.erase(given.begin() + i);
  }
  Node node = op("aten::" + name);
  std::vector<Value> inputs;
  for (const auto& [its, value] : given) {
    inputs.push_back(argument(*value, *its));
    if (its->keyword_only) node.keywords.emplace_back(its->name);
  }
  IValue result = call.run();
  Value value = add(std::move(node), inputs);
  // Only arithmetic on sizes stays a size; `zeros(n)` is data, which a later op may write to.
  const bool is_size = result.tag() == Tag::Tensor && result.to_tensor().dim() == 0 &&
                       called.schema->options_at < 0 && !name.ends_with('_');
  if (value.source == Source::Sizes && !is_size) sources_[value.slot] = value.source = Source::Data;
  // A random result differs on each run, and a write may reach the tensors that share its memory.
  if (called.schema->text.find("Generator") != name.npos)
    sources_[value.slot] = value.source = Source::Data;
  if (name.ends_with('_') && value.source == Source::Data && result.tag() == Tag::Tensor)
    for (auto [entry, end] = by_storage_.equal_range(&result.to_tensor().storage()); entry != end;
         ++entry) {
      Value& shared = known_.at(entry->second).value;
      sources_[shared.slot] = shared.source = Source::Data;
    }
  remember(result, value);
  return result;
}

const Tracer::Known* Tracer::varying(const Tensor& tensor) const {
  const auto found = known_.find(tensor.impl());
  return found != known_.end() && found->second.value.source != Source::Nothing ? &found->second
                                                                                : nullptr;
}

Tensor Tracer::size_of(const Tensor& tensor, std::optional<int64_t> dim) {
  const Known* known = varying(tensor);
  if (!known) return {};
  const ObserverScope unobserved(nullptr);
  const Tensor size = full({}, dim ? tensor.size(*dim) : tensor.numel(), {DType::Int64});
  const Value read = {known->value.slot, Source::Sizes};
  remember(size, add(op("prim::NumToTensor"), {dim ? add(op("aten::size"), {read, constant(*dim)})
                                                   : add(op("aten::numel"), {read})}));
  return size;
}

std::optional<int64_t> Tracer::stand_in(const Tensor& tensor) {
  const Known* known = varying(tensor);
  if (!known || tensor.numel() != 1) return {};
  stand_ins_.push_back(*known);
  return kFirstStandIn + stand_ins_.size() - 1;
}

void Tracer::note_read(const Tensor& tensor, bool as_truth_value) {
  const Known* known = varying(tensor);
  if (!known || (as_truth_value && known->value.source == Source::Sizes) ||
      std::exchange(warned_, true))
    return;
  warn(
      "trace: a value that depends on the inputs was turned into a Python value. The trace keeps "
      "it as a constant, and so may be wrong for other inputs");
}

void Tracer::note_builtin(std::string_view name, ArrayRef<IValue> arguments) {
  constexpr std::string_view kReads[] = {
      "aten::size",          "prim::shape",         "aten::numel",  "aten::len",
      "aten::stride",        "aten::item",          "prim::tolist", "aten::is_nonzero",
      "aten::Int",           "aten::Float",         "aten::Bool",   "aten::IntImplicit",
      "aten::FloatImplicit", "aten::ScalarImplicit"};
  if (arguments.empty() || arguments[0].tag() != Tag::Tensor || !std::ranges::count(kReads, name) ||
      !varying(arguments[0].to_tensor()) || std::exchange(warned_, true))
    return;
  warn(join({"trace: a ScriptModule within the model read a size or value that depends on the ",
             "inputs (", name, "). The trace keeps it as a constant, and so may be wrong for ",
             "other inputs"}));
}

Tracer::Value Tracer::output(const IValue& result) {
  if (result.tag() == Tag::Tensor || result.is_none()) return value_of(unbox<Tensor>(result));
  std::vector<Value> items;
  if (result.tag() == Tag::Dict) {
    for (const auto& [key, item] : result.to_dict().items())
      items.insert(items.end(), {constant(key), output(item)});
    return add({Kind::MakeDict}, items);
  }
  OPSMITH_CHECK_AS(Type, is_sequence(result),
                   "results must be tensors, or tuples, lists and dicts of them, got ",
                   result.tag());
  for (const IValue& item : items_of(result)) items.push_back(output(item));
  return add({.kind = result.tag() == Tag::Tuple ? Kind::MakeTuple : Kind::MakeList,
              .list_tag = result.tag()},
             items);
}

// Reading `x.shape` records every size, and most are only checked.
void Tracer::drop_unused_sizes() {
  std::vector<bool> used(graph_.slot_count);
  Block kept;
  for (auto node = graph_.body.rbegin(); node != graph_.body.rend(); ++node) {
    const bool is_pure = node->outputs.size() == 1 &&
                         (node->kind != Kind::Op || sources_[node->outputs[0]] == Source::Sizes);
    if (is_pure && !used[node->outputs[0]]) continue;
    for (const Slot slot : node->inputs) used[slot] = true;
    kept.push_back(std::move(*node));
  }
  graph_.body.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

Graph Tracer::finish(const IValue& result) {
  stop();
  const Value returned = output(result);
  graph_.body.push_back({.kind = Kind::Return, .inputs = {returned.slot}});
  // Each run must start from a fresh copy of a constant that is written to.
  for (const Captured& captured : captured_) {
    Node& move = graph_.body[captured.node + 1];
    if (captured.tensor.version() != captured.version)
      move.kind = Kind::Op, move.name = "aten::clone";
  }
  drop_unused_sizes();
  return std::move(graph_);
}

}  // namespace opsmith::graph
