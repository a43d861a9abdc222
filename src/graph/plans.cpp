#include "graph/plans.h"

#include <algorithm>

#include "core/timeline.h"
#include "graph/specializer.h"
#include "graph/values.h"

namespace opsmith::graph {
namespace {

using Tag = IValue::Tag;

constexpr size_t kMostEntries = 64;

thread_local bool optimizing = true;

// All that a run may depend on, but for the values in the input tensors.
struct Signature {
  template <class T>
  void add_bytes(const T& value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void add_text(std::string_view text) { add_bytes(text.size()), key += text; }

  // False if a plan cannot take it.
  bool add(const IValue& value, int depth = 0) {
    if (depth > kMostPlannedDepth) return false;
    add_bytes(value.tag());
    switch (value.tag()) {
      case Tag::None: return true;
      case Tag::Int:
      case Tag::Bool: return add_bytes(value.to_scalar().to_int()), true;
      case Tag::Double: return add_bytes(value.to_double()), true;
      case Tag::String: return add_text(value.to_string()), true;
      case Tag::Object: return add_bytes(&value.to_object()), objects.push_back(value), true;
      case Tag::Tensor: {
        const Tensor& tensor = value.to_tensor();
        const auto [place, is_new] = places.emplace(tensor.impl(), tensors.size());
        if (is_new) tensors.push_back(value);
        add_bytes(place->second);
        add_bytes(tensor.dtype()), add_bytes(tensor.dim());
        for (int64_t d = 0; d < tensor.dim(); ++d)
          add_bytes(tensor.size(d)), add_bytes(tensor.stride(d));
        return tensor.device().is_cpu() && !tensor.is_number() && !tensor.requires_grad();
      }
      default:
        if (value.tag() == Tag::Tuple) add_text(value.tuple_class());
        if (value.tag() != Tag::Tuple && !is_list(value)) return false;
        add_bytes(length_of(value));
        return std::ranges::all_of(items_of(value),
                                   [&](const IValue& item) { return add(item, depth + 1); });
    }
  }

  std::string key;
  std::vector<IValue> tensors, objects;
  std::unordered_map<const TensorImpl*, size_t> places;  // In `tensors`, which has each once.
};

// Whether the code can also reach an input by way of an attribute or a constant. A recording could
// not tell the two uses apart.
bool has_weight_as_input(const Signature& signature, ArrayRef<IValue> constants) {
  std::vector<IValue> pending = signature.objects;
  pending.insert(pending.end(), constants.begin(), constants.end());
  Dict visited;
  while (!pending.empty()) {
    const IValue value = std::move(pending.back());
    pending.pop_back();
    const Tag tag = value.tag();
    if (tag == Tag::Tensor && signature.places.contains(value.to_tensor().impl())) return true;
    const bool is_table = tag == Tag::Dict || tag == Tag::Object;
    if (is_table || tag == Tag::GenericList) {
      if (visited.find(value)) continue;
      visited.set(value, {});
    }
    if (is_table) {
      const Dict& table = tag == Tag::Dict ? value.to_dict() : value.to_object().attributes;
      for (const auto& [key, item] : table.items()) pending.insert(pending.end(), {key, item});
    } else if (tag == Tag::Tuple || tag == Tag::TensorList || tag == Tag::GenericList) {
      for (IValue& item : items_of(value)) pending.push_back(std::move(item));
    }
  }
  return false;
}

}  // namespace

bool is_optimizing() { return optimizing; }
void set_optimizing(bool on) { optimizing = on; }

struct Plans::Plan {
  Function function;
  std::vector<Snapshot> weights;
  std::vector<IValue> objects;  // Kept alive, as the key has their addresses.
};

void Plans::clear() {
  std::list<Entry> entries;  // Freeing a tensor may call the host, which no lock may be held for.
  PackedWeights packed;
  const std::lock_guard lock(mutex_);
  entries.swap(entries_), packed.swap(packed_);
}

IValue Plans::run(const Function& function, ArrayRef<IValue> arguments, Keywords keywords,
                  ArrayRef<IValue> constants, FunctionRef<bool()> is_stateless) {
  Signature signature;
  signature.add_bytes(&function), signature.add_bytes(thread_state().mode),
      signature.add_bytes(default_dtype());
  bool suits = optimizing && !has_state_ && !is_recorded();
  for (const IValue& argument : arguments) suits = suits && signature.add(argument);
  for (const registry::Attribute& keyword : keywords)
    signature.add_text(keyword.name), suits = suits && signature.add(keyword.value);
  if (!suits) return function(arguments, keywords);

  Entry entry;
  std::list<Entry> evicted;
  {
    const std::lock_guard lock(mutex_);
    auto found = std::ranges::find(entries_, signature.key, &Entry::key);
    if (found == entries_.end()) found = entries_.insert(found, {signature.key});
    entries_.splice(entries_.begin(), entries_, found);
    if (entries_.size() > kMostEntries)
      evicted.splice(evicted.end(), entries_, std::prev(entries_.end()));
    found->calls = std::min(found->calls + 1, 3);
    entry.calls = found->calls, entry.plan = found->plan;
  }
  if (entry.plan && std::ranges::all_of(entry.plan->weights, &Snapshot::holds)) {
    try {
      const GradMode as_recorded(false);  // A `no_grad` block in the code leaves no step.
      return entry.plan->function(signature.tensors);
    } catch (const Error& error) {
      // A plan has no effects, and the graph's own error names a line. An interrupt comes once.
      if (error.kind() == ErrorKind::Callback) throw;
    }
  } else if (entry.plan) {
    clear();
  }
  if (entry.calls != 2 || has_weight_as_input(signature, constants))
    return function(arguments, keywords);

  TensorVector inputs;
  for (const IValue& tensor : signature.tensors) inputs.push_back(tensor.to_tensor());
  Specializer specializer(inputs);
  const uint32_t mode = thread_state().mode;
  IValue result = [&] {
    const ObserverScope watched(&specializer);
    return function(arguments, keywords);
  }();
  if (thread_state().mode != mode) return result;
  std::optional<Schedule> schedule = specializer.finish(result);
  if (!schedule) return result;
  std::call_once(analysed_, [&] { has_state_ = !is_stateless(); });
  if (has_state_) return result;

  PackedWeights packed = [&] {
    const std::lock_guard lock(mutex_);
    return std::exchange(packed_, {});
  }();
  fuse_layers(*schedule, packed);
  restore_layouts(*schedule);
  reuse_buffers(*schedule);
  std::erase_if(packed,
                [](const auto& item) { return item.second.weight.impl()->use_count() == 1; });
  std::shared_ptr<const Plan> plan(new Plan{{to_graph(*schedule, function.graph().name), nullptr},
                                            specializer.weights(),
                                            signature.objects});
  const std::lock_guard lock(mutex_);
  packed_.merge(packed);
  if (const auto found = std::ranges::find(entries_, signature.key, &Entry::key);
      found != entries_.end())
    found->plan.swap(plan);
  return result;
}

}  // namespace opsmith::graph
