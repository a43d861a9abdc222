#include "formats/script_analysis.h"

#include "graph/types.h"

namespace opsmith::formats {
namespace {

using graph::Node;
using Text = std::string_view;

void for_each_node(const graph::Block& block, FunctionRef<void(const Node&)> visit) {
  for (const Node& node : block) {
    visit(node);
    for (const graph::Block& inner : node.blocks) for_each_node(inner, visit);
  }
}

bool is_one_of(Text name, std::initializer_list<Text> names) {
  for (const Text other : names)
    if (name == other) return true;
  return false;
}

// Where a value came from, and for one that the function did not make, what its type allows.
enum Source : char { kFresh, kElsewhere, kList, kHoldsLists };
// Of attributes and of what methods return, by name, in any class.
using AttributeSources = std::map<std::string, Source, std::less<>>;

Source source_for(Text type) {
  return type.find("List[", 1) != type.npos ? kHoldsLists
         : type.starts_with("List[")        ? kList
                                            : kElsewhere;
}

// Whether it assigns an attribute, or changes a list or dict that it may not have made itself.
bool changes_state(const graph::Graph& graph, ArrayRef<IValue> types,
                   const AttributeSources& attributes) {
  std::vector<Source> sources(graph.slot_count, kFresh);
  for (size_t i = 0; i < graph.parameters.size(); ++i)
    sources[i] = source_for(graph::type_text(types[i]));
  bool changes = false;
  const auto visit = [&](const Node& node) {
    const Source first = node.inputs.empty() ? kFresh : sources[node.inputs[0]],
                 item = first == kHoldsLists ? kHoldsLists : kElsewhere;
    Source result = kElsewhere;
    switch (node.kind) {
      case Node::Kind::SetAttribute: changes = true; break;
      case Node::Kind::Move: result = first; break;
      case Node::Kind::Unpack: result = item; break;
      case Node::Kind::MakeList:
      case Node::Kind::MakeDict: result = kFresh; break;
      case Node::Kind::CallMethod:
      case Node::Kind::GetAttribute:
        if (const auto found = attributes.find(node.name); found != attributes.end())
          result = found->second;
        break;
      case Node::Kind::Op: {
        const Text op = Text(node.name).substr(node.name.rfind(':') + 1);
        changes |= first != kFresh &&
                   is_one_of(op, {"append", "extend", "insert", "pop", "remove", "clear", "reverse",
                                  "_set_item", "Delete", "update", "setdefault", "popitem"});
        // Tensors have these too.
        changes |= first >= kList && is_one_of(op, {"sort", "add_", "mul_"});
        const bool passes_on = is_one_of(op, {"_unwrap_optional", "unchecked_unwrap_optional",
                                              "wait", "awaitable_wait", "awaitable_nowait"}),
                   gives_items = is_one_of(op, {"__getitem__", "get", "setdefault", "pop"}) ||
                                 (first == kHoldsLists && is_one_of(op, {"values", "items"}));
        result = passes_on ? first : gives_items ? item : kFresh;
        break;
      }
      default: break;
    }
    for (const graph::Slot output : node.outputs)
      sources[output] = std::max(sources[output], result);
  };
  for (int turn = 0; turn < 2; ++turn)
    for_each_node(graph.body, visit);  // Loops carry values back.
  return changes;
}

}  // namespace

bool changes_state(const Program& program) {
  AttributeSources attributes;
  const auto declare = [&](Text name, Text type) {
    Source& source = attributes[std::string(name)];
    source = std::max(source, source_for(type));
  };
  for (const ScriptClass* cls : program.classes())
    for (const auto& [name, type] : cls->attributes) declare(name, spelling(*type));
  for (const std::string& name : program.functions()) {
    try {
      declare(name.substr(name.rfind('.') + 1), graph::type_text(program.signature(name).back()));
    } catch (const Error&) {  // As below.
    }
  }
  for (const std::string& name : program.functions()) {
    if (name.ends_with(".__init__") || name.ends_with(".__setstate__") ||
        name.starts_with("__torch__.torch.autograd.grad_mode."))
      continue;
    try {
      if (changes_state(program.find(name).graph(), program.signature(name), attributes))
        return true;
    } catch (const Error&) {  // What cannot be lowered never runs, and says so if it is called.
    }
  }
  return false;
}

IValue ops_missing_for(const Program& program) {
  IValue missing = IValue::dict();
  Dict seen;
  for (const std::string& name : program.functions()) {
    const graph::Graph& graph = program.find(name).graph();
    for_each_node(graph.body, [&](const Node& node) {
      if (node.kind != Node::Kind::Op || seen.find(Text(node.name))) return;
      seen.set(Text(node.name), {});
      if (!graph::is_known_op(node.name))
        missing.to_dict().set(Text(node.name), Text(graph.origins[node.line - 1]));
    });
  }
  return missing;
}

}  // namespace opsmith::formats
