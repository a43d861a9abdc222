#include "formats/script_lowering.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "graph/types.h"

namespace opsmith::formats {
namespace {

using graph::Node;
using graph::Slot;
using Kind = Syntax::Kind;
using Step = Node::Kind;
using Tag = IValue::Tag;

// clang-format off
// ATen's second names for an op, and its variants that differ only in what PyTorch checks.
constexpr std::string_view kSynonyms[][2] = {
    {"__interpolate", "interpolate"}, {"_adaptive_avg_pool2d", "adaptive_avg_pool2d"},
    {"_adaptive_avg_pool3d", "adaptive_avg_pool3d"}, {"_unsafe_index", "index"},
    {"_unsafe_index_put", "index_put"}, {"_unsafe_view", "view"}, {"absolute", "abs"},
    {"arccos", "acos"}, {"arccosh", "acosh"}, {"arcsin", "asin"}, {"arcsinh", "asinh"},
    {"arctan", "atan"}, {"arctan2", "atan2"}, {"arctanh", "atanh"},
    {"autograd.backward", "backward"}, {"autograd.grad", "grad"}, {"clip", "clamp"},
    {"concat", "cat"}, {"concatenate", "cat"}, {"conj", "alias"}, {"divide", "div"},
    {"fix", "trunc"}, {"ger", "outer"}, {"greater", "gt"}, {"greater_equal", "ge"}, {"less", "lt"},
    {"less_equal", "le"}, {"lift_fresh", "alias"}, {"linalg_matmul", "matmul"},
    {"moveaxis", "movedim"}, {"multiply", "mul"}, {"native_channel_shuffle", "channel_shuffle"},
    {"negative", "neg"}, {"nll_loss2d", "nll_loss_nd"}, {"not_equal", "ne"}, {"real", "alias"},
    {"resolve_conj", "alias"}, {"resolve_neg", "alias"}, {"row_stack", "vstack"}, {"sgn", "sign"},
    {"special_expit", "sigmoid"}, {"special_gammaln", "lgamma"}, {"subtract", "sub"},
    {"swapaxes", "transpose"}, {"swapdims", "transpose"}, {"trapz", "trapezoid"},
    {"true_divide", "div"}, {"unsafe_chunk", "chunk"}, {"unsafe_split", "split"},
    {"unsafe_split_with_sizes", "split_with_sizes"},
};

// Ops that meant something else up to a version of the format.
constexpr std::pair<std::string_view, int> kChangedOps[] = {
    {"div", 3}, {"div_", 3}, {"full", 4}, {"linspace", 7}, {"logspace", 8},
};

constexpr std::string_view kPythonNames[][2] = {
    {"int", "aten::Int"}, {"float", "aten::Float"}, {"bool", "aten::Bool"},
    {"print", "prim::Print"},
};

// All that PyTorch writes in a constant.
constexpr std::string_view kConstantOps[] = {
    "prim::ListConstruct", "aten::device", "aten::Generator", "aten::Float", "aten::Int",
};
// clang-format on

std::string usual_name(std::string_view name) {
  const std::string_view stem = name.substr(0, name.size() - name.ends_with('_'));
  for (const auto& [synonym, usual] : kSynonyms)
    if (stem == synonym) return join({"aten::", usual, name.substr(stem.size())});
  const std::string given = join({"aten::", name});
  constexpr std::string_view kSpecial = "special_";
  if (!name.starts_with(kSpecial) || graph::is_known_op(given)) return given;
  name.remove_prefix(kSpecial.size());
  return registry::has(name) ? join({"aten::", name}) : given;
}

Tag list_tag_for(const Syntax& item_type) {
  return item_type.is_name("int")      ? Tag::IntList
         : item_type.is_name("float")  ? Tag::DoubleList
         : item_type.is_name("bool")   ? Tag::BoolList
         : item_type.is_name("Tensor") ? Tag::TensorList
                                       : Tag::GenericList;
}

class Lowering {
 public:
  Lowering(std::string_view name, std::string_view file, const Program& program)
      : graph_{std::string(name)}, file_(file), program_(program) {}

  graph::Graph function(const Syntax& def) {
    for (const Syntax& parameter : def[0].children) {
      variables_[parameter[0].text] = new_slot();
      is_named_.back() = true;
      std::optional<IValue> usual;
      if (parameter.children.size() == 3) {
        usual = evaluate_constant({file_, &parameter[2]}, program_);
        usual = graph::converted(*usual, program_.type_of(parameter[1])).value_or(*usual);
      }
      graph_.parameters.push_back({std::string(parameter[0].text), std::move(usual)});
    }
    statements(parse_body(file_, def[2]).children);
    return std::move(graph_);
  }

  graph::Graph constant_expression(const Syntax& syntax) {
    line_ = syntax.line;
    add({Step::Return, {}, {value(syntax)}});
    // Listing an archive's ops evaluates its defaults, and that must not run any others.
    for (const Node& node : graph_.body)
      if (node.kind == Step::Call || node.kind == Step::CallMethod ||
          (node.kind == Step::Op && !std::ranges::count(kConstantOps, node.name)))
        refuse({"expected a constant, got a call of ", node.name});
    return std::move(graph_);
  }

 private:
  [[noreturn]] void refuse(std::initializer_list<Piece> pieces) const {
    OPSMITH_FAIL(Format, file_, ":", line_, ": ", join(pieces));
  }

  // Forks nest without nesting in the source, so the parser's count is not enough.
  void descend() {
    if (++depth_ > kMostSyntaxDepth) refuse({"the code nests deeper than ", kMostSyntaxDepth});
  }

  // Nodes

  Slot new_slot() {
    is_named_.push_back(false);
    return graph_.new_slot();
  }
  void add(Node node) {
    node.line = origin_;
    block_->push_back(std::move(node));
  }
  Slot produce(Node node) {
    const Slot result = new_slot();
    node.outputs = {result};
    add(std::move(node));
    return result;
  }
  Slot constant(IValue value) {
    return produce({.kind = Step::Constant, .constant = std::move(value)});
  }
  Slot op(std::string_view name, std::vector<Slot> inputs) {
    return produce({Step::Op, std::string(name), std::move(inputs)});
  }
  void move(Slot target, Slot source) {
    if (target != source) add({Step::Move, {}, {source}, {target}});
  }
  Slot copy(Slot source) { return produce({Step::Move, {}, {source}}); }
  graph::Block block(FunctionRef<void()> fill) {
    graph::Block inner;
    graph::Block* outer = std::exchange(block_, &inner);
    fill();
    block_ = outer;
    return inner;
  }

  // Expressions

  std::vector<Slot> values(ArrayRef<Syntax> items) {
    std::vector<Slot> slots;
    for (const Syntax& item : items) slots.push_back(value(item));
    return slots;
  }

  // The dotted name that an expression is, if it starts with no variable; or else "".
  std::string global_name(const Syntax& syntax) const {
    const Syntax* root = &syntax;
    while (root->kind == Kind::Attribute) root = &(*root)[0];
    if (root->kind != Kind::Name || variables_.contains(root->text)) return "";
    const std::string name = spelling(syntax);
    // An alias would repeat it at each call.
    if (name.size() > kMostNameBytes) refuse({"a name has more than ", kMostNameBytes, " bytes"});
    return name;
  }

  IValue global_value(const Syntax& syntax, const std::string& name) const {
    if (constexpr std::string_view kPrefix = "CONSTANTS.c"; name.starts_with(kPrefix)) {
      size_t index = SIZE_MAX;
      std::from_chars(name.data() + kPrefix.size(), name.data() + name.size(), index);
      if (index < program_.constants.size()) return program_.constants[index];
    } else if (syntax.kind == Kind::Attribute) {
      if (const ScriptClass* owner = program_.find_class(spelling(syntax[0])))
        if (const IValue* member = owner->members_by_name.to_dict().find(syntax.text))
          return *member;
    }
    refuse({name, " is not defined"});
  }

  Slot value(const Syntax& syntax) {
    descend();
    const Slot slot = compute(syntax);
    --depth_;
    return slot;
  }

  Slot compute(const Syntax& syntax) {
    if (const std::string name = global_name(syntax); !name.empty())
      return constant(global_value(syntax, name));
    switch (syntax.kind) {
      case Kind::Literal: return constant(syntax.value);
      case Kind::Name: return variables_[syntax.text];
      case Kind::Attribute:
        return produce({Step::GetAttribute, std::string(syntax.text), {value(syntax[0])}});
      case Kind::Subscript: return op("aten::__getitem__", values(syntax.children));
      case Kind::Call: return call(syntax);
      case Kind::Tuple: return produce({Step::MakeTuple, {}, values(syntax.children)});
      case Kind::Dict: return produce({Step::MakeDict, {}, values(syntax.children)});
      case Kind::List: {
        bool all_ints = !syntax.children.empty();
        for (const Syntax& item : syntax.children) all_ints &= item.value.tag() == Tag::Int;
        return all_ints ? list(syntax, Tag::IntList)
                        : op("prim::ListConstruct", values(syntax.children));
      }
      default: refuse({"expected a value"});
    }
  }

  Slot list(const Syntax& items, Tag tag) {
    return produce({.kind = Step::MakeList, .inputs = values(items.children), .list_tag = tag});
  }

  Slot annotated(const Syntax& type, const Syntax& syntax) {
    if (syntax.kind == Kind::List && type.kind == Kind::Subscript && type[0].is_name("List"))
      return list(syntax, list_tag_for(type[1]));
    if (syntax.kind == Kind::Call && syntax[0].kind == Kind::Attribute &&
        syntax[0].text == "tolist")
      return op("prim::tolist", {value(syntax[0][0]), constant(program_.type_of(type))});
    const Slot slot = value(syntax);
    // This is how a tensor is passed for a number.
    return syntax.kind == Kind::Literal ? slot
           : type.is_name("number")     ? op("aten::ScalarImplicit", {slot})
           : type.is_name("int")        ? op("aten::Int", {slot})
           : type.is_name("float")      ? op("aten::Float", {slot})
                                        : slot;
  }

  Slot invoke(Node node, ArrayRef<Syntax> arguments) {
    std::optional<Slot> out;
    for (const Syntax& argument : arguments) {
      const bool named = argument.kind == Kind::Keyword;
      const Slot slot = value(named ? argument[0] : argument);
      if (named && argument.text == "out" && node.kind == Step::Op) {
        out = slot;
        continue;
      }
      node.inputs.push_back(slot);
      if (named) node.keywords.emplace_back(argument.text);
    }
    const Slot result = produce(std::move(node));
    return out ? op("prim::WriteOut", {*out, result}) : result;
  }

  Slot aten_call(std::string_view name, ArrayRef<Syntax> arguments) {
    // A device that is compared with is a question, and not a place to put tensors.
    const bool outer = std::exchange(comparing_, name == "eq" || name == "ne");
    std::string full = usual_name(name);
    for (const auto& [changed, last_version] : kChangedOps)
      if (name == changed && program_.version <= last_version) full = join({"old::", name});
    const bool remapped = name == "device" && program_.device && !outer && arguments.size() == 1 &&
                          arguments[0].kind == Kind::Literal;
    const Slot result = remapped ? constant(*program_.device) : invoke({Step::Op, full}, arguments);
    comparing_ = outer;
    return result;
  }

  // Runs at once, in the caller's variables; the future is the result itself.
  Slot fork(const Syntax& name) {
    const auto closure = closures_.extract(name.text);
    if (!closure) refuse({"expected the name of a nested function"});
    const ArrayRef<Syntax> body = (*closure.mapped())[2].children;
    if (body.empty() || body.back().kind != Kind::Return) refuse({name.text, " must return"});
    statements(body.first(body.size() - 1));
    return value(body.back()[0]);
  }

  Slot python_call(std::string_view name, ArrayRef<Syntax> given) {
    const auto is = [&](std::string_view wanted, int64_t count) {
      if (name == wanted && given.size() != count) refuse({name, " takes ", count, " arguments"});
      return name == wanted;
    };
    const auto attribute = [&] {
      if (given[1].value.tag() != Tag::String) refuse({name, " needs a literal name"});
      return given[1].value.to_string();
    };
    if (is("annotate", 2)) return annotated(given[0], given[1]);
    if (is("unchecked_cast", 2)) return value(given[1]);
    if (is("uninitialized", 1)) return constant({});
    if (is("fork", 1) || is("awaitable", 1)) return fork(given[0]);
    if (is("getattr", 2)) return produce({Step::GetAttribute, attribute(), {value(given[0])}});
    if (is("setattr", 3)) {
      add({Step::SetAttribute, attribute(), {value(given[0]), value(given[2])}});
      return constant({});
    }
    if (is("isinstance", 2))
      return op("prim::isinstance", {value(given[0]), constant(program_.type_of(given[1]))});
    for (const auto& [python, builtin] : kPythonNames)
      if (name == python) return invoke({Step::Op, std::string(builtin)}, given);
    return aten_call(name, given);
  }

  Slot call(const Syntax& syntax) {
    const Syntax& callee = syntax[0];
    const ArrayRef<Syntax> arguments = syntax.from(1);
    std::string name = global_name(callee);
    if (callee.kind == Kind::Name) {
      const auto alias = functions_.find(callee.text);
      if (alias == functions_.end()) return python_call(callee.text, arguments);
      name = alias->second;
    }
    if (name.empty()) {
      if (callee.kind != Kind::Attribute) refuse({"expected a function or a method"});
      return invoke({Step::CallMethod, std::string(callee.text), {value(callee[0])}}, arguments);
    }
    if (name.starts_with("torch.")) return aten_call(name.substr(6), arguments);
    if (name.starts_with("ops.aten.")) return aten_call(callee.text, arguments);
    if (name.starts_with("ops."))
      return invoke({Step::Op, join({callee[0].text, "::", callee.text})}, arguments);
    if (callee.kind == Kind::Attribute && callee.text == "__new__")
      return op("prim::CreateObject", {constant(std::string_view(spelling(callee[0])))});
    if (program_.find_class(name)) return produce({Step::MakeTuple, {}, values(arguments)});
    return invoke({Step::Call, name}, arguments);
  }

  // Statements

  void assign(const Syntax& target, Slot source) {
    if (target.kind == Kind::Attribute)
      return add({Step::SetAttribute, std::string(target.text), {value(target[0]), source}});
    if (target.kind == Kind::Tuple) {
      std::vector<Slot> items(target.children.size());
      for (Slot& item : items) item = new_slot();
      add({Step::Unpack, {}, {source}, items});
      for (size_t i = 0; i < items.size(); ++i) assign(target[i], items[i]);
      return;
    }
    if (target.kind != Kind::Name) refuse({"expected a name or an attribute to assign to"});
    // A new variable takes over the slot of a temporary.
    const auto [variable, is_new] = variables_.emplace(target.text, source);
    if (is_new && is_named_[source]) variable->second = new_slot();
    is_named_[variable->second] = true;
    move(variable->second, source);
  }

  void assignment(const Syntax& target, const Syntax& source) {
    if (const std::string name = global_name(source); name.starts_with("__torch__.")) {
      if (const ScriptClass* owner = program_.find_class(spelling(source[0]));
          !owner || owner->kind != ScriptClass::Kind::Enum)
        return void(functions_[target.text] = name);
    }
    if (target.kind != Kind::Tuple || source.kind != Kind::Tuple ||
        target.children.size() != source.children.size())
      return assign(target, value(source));
    // All are read before any is written, as in `a, b = b, a`.
    std::vector<Slot> items = values(source.children);
    std::set<std::string_view> written;
    for (size_t i = 0; i < items.size(); ++i) {
      const bool is_other = source[i].kind == Kind::Name && !written.contains(source[i].text);
      if (is_named_[items[i]] && !is_other) items[i] = copy(items[i]);
      written.insert(target[i].text);
    }
    for (size_t i = 0; i < items.size(); ++i) assign(target[i], items[i]);
  }

  void loop(FunctionRef<Slot()> condition, FunctionRef<void()> body) {
    Node node = {Step::Loop};
    node.blocks.push_back(block([&] { node.inputs = {condition()}; }));
    node.blocks.push_back(block(body));
    add(std::move(node));
  }

  void counted_loop(const Syntax& syntax) {
    const Syntax& range = syntax[1];
    if (range.kind != Kind::Call || !range[0].is_name("range") || range.children.size() != 2)
      refuse({"expected range(count)"});
    const Slot count = copy(value(range[1])), next = constant(0);
    loop([&] { return op("aten::lt", {next, count}); },
         [&] {
           assign(syntax[0], copy(next));
           move(next, op("aten::add", {next, constant(1)}));
           statements(syntax[2].children);
         });
  }

  void statement(const Syntax& syntax) {
    switch (syntax.kind) {
      case Kind::Evaluate: return void(value(syntax[0]));
      case Kind::Assign: return assignment(syntax[0], syntax[1]);
      case Kind::Declare:
        if (syntax.children.size() == 3) assign(syntax[0], annotated(syntax[1], syntax[2]));
        return;
      case Kind::Return: return add({Step::Return, {}, {value(syntax[0])}});
      case Kind::If: {
        Node node = {Step::If, {}, {value(syntax[0])}};
        for (const Syntax& branch : syntax.from(1))
          node.blocks.push_back(block([&] { statements(branch.children); }));
        return add(std::move(node));
      }
      case Kind::For: return counted_loop(syntax);
      case Kind::While:
        return loop([&] { return value(syntax[0]); }, [&] { statements(syntax[1].children); });
      case Kind::With: {
        const Slot manager = copy(value(syntax[0]));
        const Slot entered = produce({Step::CallMethod, "__enter__", {manager}});
        if (syntax.children.size() == 3) assign(syntax[2], entered);
        statements(syntax[1].children);
        return add(
            {Step::CallMethod, "__exit__", {manager, constant({}), constant({}), constant({})}});
      }
      case Kind::Def: return void(closures_[syntax.text] = &syntax);
      default: refuse({"a class cannot be defined in a function"});
    }
  }

  void statements(ArrayRef<Syntax> list) {
    descend();
    const int32_t outer = origin_;
    for (const Syntax& syntax : list) {
      line_ = syntax.line;
      graph_.origins.push_back(join({file_, ":", line_, ": ", syntax.text.substr(0, 200)}));
      origin_ = graph_.origins.size();
      statement(syntax);
    }
    origin_ = outer;
    --depth_;
  }

  graph::Graph graph_;
  const std::string_view file_;
  const Program& program_;
  graph::Block* block_ = &graph_.body;
  std::map<std::string_view, Slot> variables_;
  std::map<std::string_view, std::string> functions_;  // `_0 = __torch__.f`
  std::map<std::string_view, const Syntax*> closures_;
  std::vector<char> is_named_;  // By slot: whether it is a variable's.
  int32_t line_ = 0, origin_ = 0, depth_ = 0;
  bool comparing_ = false;
};

}  // namespace

graph::Graph lower(std::string_view name, const Definition& function, const Program& program) {
  return Lowering(name, function.file, program).function(*function.syntax);
}

IValue evaluate_constant(const Definition& expression, const Program& program) {
  const Syntax& syntax = *expression.syntax;
  if (syntax.kind == Kind::Literal) return syntax.value;
  Lowering lowering("a constant", expression.file, program);
  return graph::Function(lowering.constant_expression(syntax), nullptr)({});
}

}  // namespace opsmith::formats
