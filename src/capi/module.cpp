// The C ABI's TorchScript modules.
#include "opsmith/module.h"

#include "capi/ivalue.h"
#include "capi/module.h"
#include "capi/streams.h"

using namespace opsmith;
using namespace opsmith::capi;
using namespace opsmith::formats;

namespace {

static_assert(ATI_OBJECT == static_cast<int>(IValue::Tag::Object));

const ScriptModule& module_from(at_module self) {
  if (!self) null_argument("self");
  return self->module;
}

std::string_view bytes_from(const char* data, size_t size) {
  return {data, static_cast<size_t>(array_from(data, size).size())};
}

at_module load(const char* name, FunctionRef<Ref<InputFile>()> open, std::optional<int> device) {
  return guard_value<at_module>(name, nullptr, [&] {
    std::optional<Device> place;
    if (device) place = *device < 0 ? Device() : device_from_code(*device);
    return new CModule_{ScriptModule::load(open(), place)};
  });
}

int give_value(const char* name, ivalue* out, FunctionRef<IValue()> value) {
  return guard(name, out, [&] { *out = new_handle(value()); });
}

}  // namespace

at_module atm_load(const char* filename) {
  return load(__func__, [&] { return InputFile::open(text_from(filename, "filename")); }, {});
}

at_module atm_load_on_device(const char* filename, int device) {
  return load(__func__, [&] { return InputFile::open(text_from(filename, "filename")); }, device);
}

at_module atm_load_str(const char* data, size_t size) {
  return load(__func__, [&] { return InputFile::borrow(bytes_from(data, size)); }, {});
}

at_module atm_load_str_on_device(const char* data, size_t size, int device) {
  return load(__func__, [&] { return InputFile::borrow(bytes_from(data, size)); }, device);
}

void atm_free(at_module self) { delete self; }

tensor atm_forward(at_module self, const tensor* arguments, int count) {
  return guard_value<tensor>(__func__, nullptr, [&] {
    const TensorList tensors = borrow_list(arguments, count, "arguments");
    const IValue result =
        module_from(self).call("forward", std::vector<IValue>(tensors.begin(), tensors.end()), {});
    OPSMITH_CHECK_AS(Type, result.tag() == IValue::Tag::Tensor, "forward returned a ", result.tag(),
                     ", not a tensor; use atm_forward_");
    return handle_of(result.to_tensor());
  });
}

ivalue atm_forward_(at_module self, const ivalue* arguments, int count) {
  return guard_value<ivalue>(__func__, nullptr, [&] {
    return new_handle(
        module_from(self).call("forward", values_from(arguments, count, "arguments"), {}));
  });
}

void atm_to(at_module self, int device, int dtype, bool) {
  guard(__func__, [&] {
    module_from(self).convert(device < 0 ? Device() : device_from_code(device),
                              dtype_from_code(dtype));
  });
}

int atm_save(at_module self, const char* filename) {
  return guard(__func__, [&] {
    module_from(self).save(OutputFile::create(text_from(filename, "filename")), {});
  });
}

int atm_read(at_module* out, at_input input, int device) {
  return guard("jit.load", out, [&] {
    if (!input) null_argument("input");
    *out = new CModule_{ScriptModule::load(input->file, optional_code(device, device_from_code))};
  });
}

int atm_write(at_module self, at_output output, ivalue extra_files) {
  return guard("jit.save", [&] {
    if (!output) null_argument("output");
    module_from(self).save(output->file, value_from(extra_files, "extra_files").to_dict());
  });
}

int atm_extra_files(ivalue* out, at_module self) {
  return give_value(__func__, out, [&] {
    IValue files = IValue::dict();
    files.to_dict() = module_from(self).extra_files();
    return files;
  });
}

int atm_call(ivalue* out, at_module self, const char* method, const ivalue* arguments,
             int64_t count, const char* const* keywords, int64_t keyword_count) {
  return give_value(method ? method : __func__, out, [&] {
    const std::vector<IValue> values = values_from(arguments, count, "arguments");
    OPSMITH_CHECK_AS(Value, keyword_count <= count, "there are more keywords than arguments");
    std::vector<registry::Attribute> named;
    for (const char* keyword : array_from(keywords, keyword_count))
      named.push_back(
          {text_from(keyword, "keywords"), values[count - keyword_count + named.size()]});
    return module_from(self).call(text_from(method, "method"),
                                  ArrayRef<IValue>(values).first(count - keyword_count), named);
  });
}

int atm_get(ivalue* out, at_module self, const char* name) {
  return give_value("getattr", out, [&] { return module_from(self).get(text_from(name, "name")); });
}

int atm_set(at_module self, const char* name, ivalue value) {
  return guard("setattr",
               [&] { module_from(self).set(text_from(name, "name"), value_from(value, "value")); });
}

int atm_train(at_module self, int training) {
  return guard(__func__, [&] { module_from(self).train(training); });
}

int atm_from_value(at_module* out, at_module origin, ivalue object) {
  return guard(__func__, out, [&] {
    *out = new CModule_{module_from(origin).sibling(value_from(object, "object"))};
  });
}

int atm_to_value(ivalue* out, at_module self) {
  return give_value(__func__, out, [&] { return module_from(self).object(); });
}

int atm_describe(ivalue* out, at_module self, const char* class_name) {
  return give_value(__func__, out, [&] {
    return module_from(self).describe(text_from(class_name, "class_name"));
  });
}

int atm_constants(ivalue* out, at_module self) {
  return give_value(__func__, out,
                    [&] { return IValue::tuple(module_from(self).program().constants); });
}

int atm_missing_ops(ivalue* out, at_module self) {
  return give_value("missing_ops", out, [&] { return module_from(self).missing_ops(); });
}

int ati_bytes(ivalue* out, const char* data, size_t size) {
  return give_value(__func__, out, [&] { return bytes_from(data, size); });
}

int ati_to_device(int* out, ivalue self) {
  return guard(__func__, out, [&] { *out = device_code(value_from(self, "self").to_device()); });
}

int ati_to_generator(at_generator* out, ivalue self) {
  return guard(__func__, out, [&] {
    Generator* generator = value_from(self, "self").to_generator();
    generator->retain();
    *out = reinterpret_cast<at_generator>(generator);
  });
}

int ati_class_name(char** out, ivalue self) {
  return guard(__func__, out, [&] {
    const IValue& value = value_from(self, "self");
    *out = malloc_text(value.tag() == IValue::Tag::Tuple ? value.tuple_class()
                                                         : value.to_object().class_name);
  });
}

int ati_object_id(uint64_t* out, ivalue self) {
  return guard(__func__, out,
               [&] { *out = reinterpret_cast<uintptr_t>(&value_from(self, "self").to_object()); });
}
