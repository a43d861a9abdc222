#include "opsmith/trace.h"

#include "capi/ivalue.h"
#include "capi/module.h"
#include "formats/script_builder.h"
#include "graph/tracer.h"

using namespace opsmith;
using namespace opsmith::capi;
using graph::Tracer;

struct C_trace {
  formats::ScriptBuilder builder;
  std::vector<IValue> inputs = {};
  std::optional<Tracer> tracer = {};
};

namespace {

C_trace& trace_from(at_trace handle) {
  if (!handle) null_argument("self");
  return *handle;
}

}  // namespace

int atm_trace_new(at_trace* out, const char* class_name, int training) {
  return guard("trace", out,
               [&] { *out = new C_trace{{text_from(class_name, "class_name"), training != 0}}; });
}

void atm_trace_free(at_trace self) { delete self; }

int atm_trace_add_module(int64_t* out, at_trace self, int64_t parent, const char* name,
                         const char* class_name, int training) {
  return guard("trace", out, [&] {
    *out = trace_from(self).builder.add_module(parent, text_from(name, "name"),
                                               text_from(class_name, "class_name"), training);
  });
}

int atm_trace_add_tensor(at_trace self, int64_t module, const char* name, tensor value,
                         int is_parameter) {
  return guard("trace", [&] {
    trace_from(self).builder.add_tensor(module, text_from(name, "name"), borrow(value, "value"),
                                        is_parameter);
  });
}

int atm_trace_begin(at_trace self, const char* method, const char* const* names,
                    const ivalue* inputs, int64_t count) {
  return guard("trace", [&] {
    C_trace& trace = trace_from(self);
    OPSMITH_CHECK(!trace.tracer, "the last method has not ended");
    std::vector<std::string> input_names;
    for (const char* name : array_from(names, count))
      input_names.emplace_back(text_from(name, "names"));
    trace.inputs = values_from(inputs, count, "inputs");
    trace.tracer.emplace(std::string(text_from(method, "method")), trace.builder.root(),
                         input_names, trace.inputs);
  });
}

int atm_trace_end(at_trace self, ivalue result) {
  return guard("trace", [&] {
    C_trace& trace = trace_from(self);
    OPSMITH_CHECK(trace.tracer, "no method has begun");
    const graph::Graph graph = trace.tracer->finish(value_from(result, "result"));
    trace.tracer.reset();
    trace.builder.add_method(graph, trace.inputs, value_from(result, "result"));
  });
}

int atm_trace_finish(at_module* out, at_trace self) {
  return guard("trace", out, [&] {
    OPSMITH_CHECK(!trace_from(self).tracer, "the last method has not ended");
    *out = new CModule_{self->builder.finish()};
  });
}

int atm_is_tracing() { return Tracer::current() != nullptr; }

int atm_trace_size(tensor* out, tensor self, int64_t dim) {
  return guard("size", out, [&] {
    Tracer* tracer = Tracer::current();
    give(out,
         tracer ? tracer->size_of(borrow(self, "self"), dim < 0 ? std::nullopt : std::optional(dim))
                : Tensor());
  });
}

int64_t atm_trace_stand_in(tensor self) {
  return guard_value<int64_t>("trace", 0, [&] {
    return Tracer::current() ? Tracer::current()->stand_in(borrow(self, "self")).value_or(0) : 0;
  });
}

int atm_trace_note_read(tensor self, int as_truth_value) {
  return guard("trace", [&] {
    if (Tracer* tracer = Tracer::current()) tracer->note_read(borrow(self, "self"), as_truth_value);
  });
}
