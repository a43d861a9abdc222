"""The C ABI as a whole: it stays as it is, Rust sees the same one, and null never crashes it."""

import re
from pathlib import Path

import c_signatures
from c_programs import INCLUDE, LIBRARY, OURS, STRICT, build_c, build_rust, run
from c_signatures import GENERATED, HANDWRITTEN, broken, declared, functions

from codegen import emit_rust

RUST = Path(INCLUDE) / "c_generated.rs"
C_TYPES = {"c_int": "int", "c_char": "char", "i64": "int64_t", "f64": "double"}
# Here null has a meaning, or there is no work to do.
NULL_IS_NO_ERROR = re.compile(
    r"\w+_free|at_remove_hook|at_visit_callbacks|at_wrapper_slot|at_use_count|at_host_state"
    r"|at_set_warning_handler|at_set_host_lock|at_generator_set_state|ati_generator|atc_order_before"
    r"|atm_trace_stand_in|atm_trace_note_read|atm_set_interrupt_check"
)
# Valid arguments, by type or else by name. Any other pointer leads to zeros.
VALID = {
    "tensor": "vector()",
    "const tensor*": "(tensor[]){vector()}",
    "ivalue": "ati_int(1)",
    "const ivalue*": "(ivalue[]){ati_int(1), ati_int(1)}",
    "optimizer": "ato_sgd(0.1, 0, 0, 0, 0)",
    "at_module": 'atm_load("module")',
    "const char*": '"module"',
    "const char* const*": '(const char*[]){"name"}',
    "at_number": "at_int(1)",
    "device": "AT_CPU",
}
NULL_PROGRAM = r"""
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

static tensor vector(void) {
  return at_tensor_of_data((float[]){1}, (int64_t[]){1}, 1, sizeof(float), AT_FLOAT32);
}

/* Flushed, so that a crash shows which call it was. */
static void before(const char* call) {
  printf("\n%s", call);
  fflush(stdout);
}

static void after(void) { printf(get_and_reset_last_err() ? " failed" : " passed"); }

#define CALL(call) before(#call), call, after();

int main(void) {
  at_save(vector(), "module");
  CALLS
  return 0;
}
"""


def test_no_signature_is_removed_or_changed():
    faults = broken(c_signatures.listed(), declared(HANDWRITTEN + GENERATED))
    assert not faults, "\n".join([
        *faults,
        "Programs that are already built rely on these. Restore them, and give the new form a new",
        "name or overload; scripts/signatures then adds it to src/capi/signatures.txt.",
    ])  # fmt: skip


def test_the_library_exports_what_the_headers_declare():
    symbols = run("nm", "-D", "--defined-only", Path(LIBRARY) / "libopsmith.so")
    exported = set(re.findall(r" T ([a-z]\w*)\n", symbols))
    assert exported == functions(declared(HANDWRITTEN + GENERATED)).keys()


def test_the_list_grows_and_never_forgets(tmp_path):
    header, path = tmp_path / "api.h", tmp_path / "list"
    path.touch()
    header.write_text("""enum { A, B = -2, C }; typedef struct { int x; /* Across. */ } point;
        AT_API int kept(int a,
                        int b); AT_API void gone(void); AT_API void wider(int count);""")
    c_signatures.extend(path, declared([header]))
    header.write_text("""enum { A, B = -2, NEW, C }; typedef struct { long x; } point;
        AT_API int kept(int a, int b); AT_API void wider(long count); AT_API int added(void);
        AT_API int atg__helper(void);""")
    c_signatures.extend(path, declared([header]))
    assert {"added", "NEW"} < c_signatures.listed(path).keys()
    assert "atg__helper" not in c_signatures.listed(path)
    assert broken(c_signatures.listed(path), declared([header])) == [
        "changed: C = -1\n     to: C = 0",
        "removed: void gone(void)",
        "changed: typedef struct { int x; } point\n     to: typedef struct { long x; } point",
        "changed: void wider(int count)\n     to: void wider(long count)",
    ]


def in_c(rust_type):
    if pointer := re.fullmatch(r"\*(mut|const) (.+)", rust_type):
        return f"{in_c(pointer[2])} {pointer[1].replace('mut', '')}*"
    return C_TYPES.get(rust_type, "struct " * rust_type.startswith("C_") + rust_type)


def test_a_c_compiler_finds_the_rust_declarations_the_same(tmp_path):
    text = RUST.read_text()
    declarations = dict(re.findall(r"pub fn (\w+)\((.*)\) -> c_int;", text))
    assert declarations.keys() == declared(GENERATED).keys()
    lines = ["#include <opsmith.h>"]
    for name, parameters in declarations.items():
        types = [in_c(parameter.split(": ")[1]) for parameter in parameters.split(", ")]
        lines.append(f"int {name}({', '.join(types)});")
    for name, value in re.findall(r"pub const (\w+): c_int = (.*);", text):
        lines.append(f'_Static_assert({name} == {value}, "");')
    for name, body in re.findall(r"pub struct (at_\w+) \{(.*?)\}", text, re.S):
        fields = re.findall(r"pub (\w+): (\w+),", body)
        lines.append(f"struct {name} {{ {''.join(f'{in_c(t)} {f};' for f, t in fields)} }};")
        lines.append(f'_Static_assert(sizeof({name}) == sizeof(struct {name}), "");')
        for field, rust_type in fields:
            same_type = f"_Generic(({name}){{0}}.{field}, {in_c(rust_type)}: 1)"
            same_place = f"offsetof({name}, {field}) == offsetof(struct {name}, {field})"
            lines.append(f'_Static_assert({same_type} && {same_place}, "");')
    (tmp_path / "same.c").write_text("\n".join(lines) + "\n")
    run("cc", "-std=c11", *STRICT, "-fsyntax-only", f"-I{INCLUDE}", tmp_path / "same.c")


def test_every_rust_declaration_links(tmp_path):
    names = declared(GENERATED)
    escaped = ", ".join(f"{keyword}_: i64" for keyword in sorted(emit_rust.KEYWORDS))
    (tmp_path / "all.rs").write_text(f"""
        #[repr(C)] pub struct C_tensor([u8; 0]);
        #[allow(dead_code)] #[path = "{RUST}"] mod c_generated;
        #[allow(dead_code)] unsafe extern "C" {{ fn keywords({escaped}); }}
        fn main() {{
            let all = [{", ".join(f"c_generated::{name} as *const ()" for name in names)}];
            println!("{{}}", all.iter().filter(|address| !address.is_null()).count());
        }}""")
    assert int(run(build_rust(tmp_path / "all.rs", tmp_path))) == len(names)


def arguments(prototype, types):
    """For each parameter, a valid argument if there is one at hand, and whether it is a pointer."""
    inside = re.sub(r"\)\([^()]*\)", ")", prototype[prototype.index("(") + 1 : -1])
    for parameter in [] if inside == "void" else inside.split(", "):
        c_type, name = parameter.rsplit(" ", 1)
        is_struct = "{" in types.get(c_type, "")
        if "[" in name:
            yield "calloc(1, 1024)", True
        elif valid := VALID.get(c_type) or VALID.get(name):
            yield valid, not is_struct and c_type != "int"
        elif is_struct:
            yield f"({c_type}){{0}}", False
        elif c_type in types or name.startswith("("):
            yield "NULL", True
        elif "*" in c_type:
            yield "calloc(1, 1024)", True
        else:
            yield "1", False


def test_null_is_an_error_for_every_handwritten_function(tmp_path, monkeypatch):
    """Each gets null for all of its pointers, and then for each of them alone."""
    declarations = declared(HANDWRITTEN)
    must_fail, calls = set(), []
    for name, prototype in functions(declarations).items():
        given = list(arguments(prototype, declarations))
        pointers = [i for i, (_, is_pointer) in enumerate(given) if is_pointer]
        for nulls in [pointers, *([i] for i in pointers)] if pointers else []:
            passed = ("NULL" if i in nulls else valid for i, (valid, _) in enumerate(given))
            calls.append(f"{name}({', '.join(passed)})")
            if nulls == pointers and not NULL_IS_NO_ERROR.fullmatch(name):
                must_fail.add(f"{calls[-1]} failed")
    body = "\n".join(f"CALL({call})" for call in dict.fromkeys(calls))
    (tmp_path / "null.c").write_text(NULL_PROGRAM.replace("CALLS", body))
    monkeypatch.setenv("LSAN_OPTIONS", "detect_leaks=0")  # It frees none of its arguments.
    printed = run(build_c(tmp_path / "null.c", tmp_path, [*OURS, "-w"]), cwd=tmp_path)
    assert len(must_fail) > 150
    assert must_fail - set(printed.splitlines()) == set()
