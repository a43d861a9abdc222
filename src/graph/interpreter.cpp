#include "graph/interpreter.h"

#include <algorithm>
#include <atomic>

#include "autograd/history.h"
#include "core/interrupt.h"
#include "core/thread_state.h"
#include "graph/builtins.h"
#include "graph/profile.h"
#include "graph/tracer.h"
#include "graph/values.h"

namespace opsmith::graph {
namespace {

using Kind = Node::Kind;
using Tag = IValue::Tag;
using Values = SmallVector<IValue, 10>;

constexpr std::string_view kOpPrefix = "aten::";
constexpr int64_t kMostTraceLines = 16;

// What a node's name stands for.
struct Callee {
  Builtin* builtin = nullptr;
  registry::Overloads overloads = {};
  const Function* function = nullptr;
  std::string class_name = {};  // Whose method `function` is.
};

Callee find_op(std::string_view name) {
  Callee callee{find_builtin(name)};
  if (name.starts_with(kOpPrefix) &&
      registry::has(name.substr(0, name.find('.')).substr(kOpPrefix.size())))
    callee.overloads = registry::find(name.substr(kOpPrefix.size()));
  return callee;
}

}  // namespace

struct Function::Step {
  enum class Code : int8_t { Run, Jump, JumpUnless, Nothing };

  // Found when the node is first reached. Threads that race agree, and one's result is kept.
  template <class Find>
  const Callee& callee(const Find& find) const {
    const std::atomic_ref<Callee*> shared(found);
    Callee* known = shared.load(std::memory_order_acquire);
    if (known) return *known;
    auto made = std::make_unique<Callee>(find());
    return shared.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
  }

  Code code;
  const Node* node;
  size_t target = 0;
  std::vector<Slot> dying = {};  // No later step reads these.
  mutable Callee* found = nullptr;
};

Function::Function(Graph graph, const Library* library)
    : graph_(std::move(graph)), library_(library) {
  OPSMITH_CHECK(std::ssize(graph_.parameters) <= graph_.slot_count, graph_.name,
                " has more parameters than slots");
  // Inside a loop a value may be read on the next turn, so it lives until the outermost one ends.
  std::vector<size_t> last_use(graph_.slot_count, SIZE_MAX);
  std::vector<Slot> used_in_loop;
  int loop_depth = 0;
  const auto add = [&](Step::Code code, const Node& node) {
    for (const auto* slots : {&node.inputs, &node.outputs})
      for (const Slot slot : *slots) {
        OPSMITH_CHECK(slot >= 0 && slot < graph_.slot_count, graph_.name, " has no slot ", slot);
        loop_depth ? used_in_loop.push_back(slot) : void(last_use[slot] = steps_.size());
      }
    steps_.push_back({code, &node});
    return steps_.size() - 1;
  };
  const auto flatten = [&](const auto& flatten, const Block& block) -> void {
    for (const Node& node : block) {
      if (node.kind == Kind::If) {
        const size_t test = add(Step::Code::JumpUnless, node);
        flatten(flatten, node.blocks.at(0));
        steps_.push_back({Step::Code::Jump, &node});
        const size_t skip = (steps_[test].target = steps_.size()) - 1;
        if (node.blocks.size() > 1) flatten(flatten, node.blocks[1]);
        steps_[skip].target = steps_.size();
      } else if (node.kind == Kind::Loop) {
        const size_t start = steps_.size();
        ++loop_depth;
        flatten(flatten, node.blocks.at(0));
        const size_t test = add(Step::Code::JumpUnless, node);
        flatten(flatten, node.blocks.at(1));
        steps_.push_back({Step::Code::Jump, &node, start});
        steps_[test].target = steps_.size();
        if (--loop_depth > 0) continue;
        for (const Slot slot : std::exchange(used_in_loop, {})) last_use[slot] = steps_.size();
        steps_.push_back({Step::Code::Nothing, &node});
      } else {
        add(Step::Code::Run, node);
      }
    }
  };
  flatten(flatten, graph_.body);
  for (Slot slot = 0; slot < graph_.slot_count; ++slot)
    if (last_use[slot] != SIZE_MAX) steps_[last_use[slot]].dying.push_back(slot);
}

Function::~Function() {
  for (const Step& step : steps_) delete step.found;
}

class Function::Frame {
 public:
  Frame(const Function& function, int depth, Interrupts& interrupts)
      : function_(function),
        slots_(function.graph_.slot_count),
        depth_(depth),
        interrupts_(interrupts) {
    OPSMITH_CHECK(depth < kMostCallDepth, "calls nest more than ", kMostCallDepth, " deep");
  }

  IValue run(ArrayRef<IValue> arguments, Keywords keywords) {
    bind(arguments, keywords);
    const std::vector<Step>& steps = function_.steps_;
    const Node* node = nullptr;
    try {
      for (size_t next = 0; next < steps.size();) {
        const Step& step = steps[next++];
        node = step.node;
        if (step.code == Step::Code::Run) {
          if (node->kind == Kind::Return) return node->inputs.empty() ? IValue() : input(*node, 0);
          execute(step);
        } else if (step.code == Step::Code::Jump ||
                   (step.code == Step::Code::JumpUnless && !input(*node, 0).to_bool())) {
          if (step.target < next) interrupts_.poll();
          next = step.target;
        }
        for (const Slot slot : step.dying) slots_[slot] = {};
      }
    } catch (const Error& error) {
      const std::string_view message = error.what();
      if (node->line == 0 || std::ranges::count(message, '\n') > kMostTraceLines) throw;
      throw Error(error.kind(),
                  join({message, "\n  at ", function_.graph_.origins.at(node->line - 1)}),
                  error.system_code());
    }
    return {};
  }

 private:
  const IValue& input(const Node& node, size_t index) const {
    return slots_[node.inputs.at(index)];
  }

  void bind(ArrayRef<IValue> arguments, Keywords keywords) {
    const Graph& graph = function_.graph_;
    const int64_t count = graph.parameters.size();
    OPSMITH_CHECK_AS(Type, arguments.size() <= count, graph.name, "() takes at most ", count,
                     " arguments, got ", arguments.size());
    std::copy(arguments.begin(), arguments.end(), slots_.begin());
    for (const registry::Attribute& keyword : keywords) {
      const auto found = std::ranges::find(graph.parameters, keyword.name, &Parameter::name);
      OPSMITH_CHECK_AS(Type, found != graph.parameters.end(), graph.name, "() has no argument '",
                       keyword.name, "'");
      OPSMITH_CHECK_AS(Type, found - graph.parameters.begin() >= arguments.size(), graph.name,
                       "() got two values for argument '", keyword.name, "'");
    }
    for (int64_t i = arguments.size(); i < count; ++i) {
      const Parameter& parameter = graph.parameters[i];
      const auto* given = std::ranges::find(keywords, parameter.name, &registry::Attribute::name);
      OPSMITH_CHECK_AS(Type, given != keywords.end() || parameter.default_value, graph.name,
                       "() is missing argument '", parameter.name, "'");
      slots_[i] = given != keywords.end() ? given->value : *parameter.default_value;
    }
  }

  void execute(const Step& step) {
    const Node& node = *step.node;
    if (node.kind != Kind::Unpack) {
      IValue result = evaluate(step);
      if (!node.outputs.empty()) slots_[node.outputs[0]] = std::move(result);
      return;
    }
    std::vector<IValue> items = items_of(input(node, 0));
    OPSMITH_CHECK_AS(Value, items.size() == node.outputs.size(), "expected ", node.outputs.size(),
                     " values to unpack, got ", items.size());
    for (size_t i = 0; i < items.size(); ++i) slots_[node.outputs[i]] = std::move(items[i]);
  }

  IValue evaluate(const Step& step) const {
    const Node& node = *step.node;
    switch (node.kind) {
      case Kind::Constant: return node.constant;
      case Kind::Move: return input(node, 0);
      case Kind::GetAttribute: return attribute_of(input(node, 0), node.name);
      case Kind::SetAttribute:
        input(node, 0).to_object().attributes.set(std::string_view(node.name), input(node, 1));
        return {};
      default: break;
    }
    interrupts_.poll();
    Values values;
    SmallVector<registry::Attribute, 4> keywords;
    const size_t positional = node.inputs.size() - node.keywords.size();
    for (size_t i = 0; i < node.inputs.size(); ++i)
      i < positional ? values.push_back(input(node, i))
                     : keywords.push_back({node.keywords[i - positional], input(node, i)});
    switch (node.kind) {
      case Kind::Op: return call_op(step, values, keywords);
      case Kind::MakeTuple: return IValue::named_tuple(node.name, {values.begin(), values.end()});
      case Kind::MakeList: return make_list(node.list_tag, values);
      case Kind::MakeDict: {
        const IValue dict = IValue::dict();
        for (int64_t i = 0; i + 1 < values.size(); i += 2)
          dict.to_dict().set(values[i], values[i + 1]);
        return dict;
      }
      default: return Frame(called_function(step), depth_ + 1, interrupts_).run(values, keywords);
    }
  }

  const Function& called_function(const Step& step) const {
    const Node& node = *step.node;
    OPSMITH_CHECK(function_.library_, "there is no function ", node.name);
    const Library& library = *function_.library_;
    if (node.kind == Kind::Call)
      return *step.callee([&] { return Callee{.function = &library.find(node.name)}; }).function;
    const std::string& class_name = input(node, 0).to_object().class_name;
    const auto find = [&] { return &library.find(join({class_name, ".", node.name})); };
    const Callee& first =
        step.callee([&] { return Callee{.function = find(), .class_name = class_name}; });
    return *(first.class_name == class_name ? first.function : find());
  }

  static IValue call_op(const Step& step, ArrayRef<IValue> values, Keywords keywords) {
    const std::string_view name = step.node->name;
    const Callee& callee = step.callee([&] { return find_op(name); });
    try {
      if (callee.builtin)
        if (std::optional<IValue> result = callee.builtin(values, keywords)) {
          if (current_observer() && Tracer::current())
            Tracer::current()->note_builtin(name, values);
          return std::move(*result);
        }
      if (callee.overloads.empty()) {
        std::string types;
        for (const IValue& value : values) types += join({types.empty() ? "" : ", ", value.tag()});
        OPSMITH_FAIL(NotImplemented, "opsmith lacks this op",
                     callee.builtin ? join({" for (", types, ")"}) : "");
      }
      IValue result = registry::invoke(callee.overloads, values, keywords);
      if (result.tag() == Tag::Tensor && result.to_tensor().impl()->base)
        autograd::free_from_base(result.to_tensor());
      return result;
    } catch (Error& error) {
      error.add_context(name);
      throw;
    }
  }

  const Function& function_;
  std::vector<IValue> slots_;
  const int depth_;
  Interrupts& interrupts_;
};

IValue Function::operator()(ArrayRef<IValue> arguments, Keywords keywords) const {
  // An error may skip the step that would have ended a `no_grad` block.
  const uint32_t mode = thread_state().mode;
  try {
    const ProfiledRun profiled;
    Interrupts interrupts;
    return Frame(*this, 0, interrupts).run(arguments, keywords);
  } catch (...) {
    thread_state().mode = mode;
    throw;
  }
}

bool is_known_op(std::string_view name) {
  const Callee callee = find_op(name);
  return callee.builtin || !callee.overloads.empty();
}

}  // namespace opsmith::graph
