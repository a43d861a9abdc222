"""Reads pickles of protocols 2 to 5, without recursion and without running what they name."""

from __future__ import annotations

from _struct import unpack
from collections import OrderedDict, defaultdict

from ._allowed import ALLOWED, UnknownClassError
from ._builders import (
    check_defaultdicts,
    check_keys,
    expect,
    lacking_feature,
    meaning_of,
    modern_name,
    set_attributes,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO, Any

# Opcodes that a little-endian number follows, by its width in bytes. All the others have none.
_OPERAND_BYTES = {
    **dict.fromkeys(b"KqhUC\x80\x8a\x8c", 1),
    **dict.fromkeys(b"M", 2),
    **dict.fromkeys(b"JrjXTB\x8b", 4),
    **dict.fromkeys(b"\x8d\x8e\x95\x96", 8),
}
_CONSTANTS = {ord("N"): None, 0x88: True, 0x89: False, ord(")"): ()}
_EMPTY: dict[int, Callable[[], object]] = {ord("]"): list, ord("}"): dict, 0x8F: set}
_SIZED = (str, bytes, bytearray, tuple, list, dict)
_DAMAGE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RuntimeError)
# Items copied per byte of pickle. One that copied a shared value again and again would fill memory.
_MOST_COPIES = 64


class Unpickler:
    """Each `load` reads the stream's next pickle. A subclass gives the storages."""

    def __init__(self, stream: IO[bytes], size: int, file_name: str, encoding: str) -> None:
        self._stream, self._size, self._encoding = stream, size, encoding
        self.file_name = file_name
        self._builders: dict[int, Callable[..., object]] = {}  # By the id of what a name gave.
        self._trusted: dict[int, object] = {}  # What the program allows, by id.
        self._defaultdicts: list[defaultdict[object, object]] = []
        self._copies = 0
        self._in_other_code = False  # Whose exceptions are not the file's fault.

    def storage(self, identity: tuple[object, ...]) -> object:
        raise NotImplementedError

    def unknown(self, name: str) -> Callable[..., object]:
        raise UnknownClassError(
            f"load: {self.file_name} names {name[:200]}, and opsmith never imports or calls what "
            "a file names, even with weights_only=False. If it is a whole model, save its "
            "state_dict() instead; if you trust it, pass it to "
            "opsmith.serialization.add_safe_globals"
        )

    def outside(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Calls it, and lets its exceptions through as they are."""
        self._in_other_code = True
        result = function(*arguments)
        self._in_other_code = False
        return result

    def load(self) -> Any:
        try:
            try:
                return self._run()
            finally:
                self._release_defaultdicts()
        except _DAMAGE as error:
            if self._in_other_code or isinstance(error, MemoryError):
                raise
            if isinstance(error, NotImplementedError):
                raise RuntimeError(f"load: {self.file_name} cannot be loaded: {error}") from None
            cause = str(error).removeprefix("load: ")[:500]
            if isinstance(error, LookupError):
                cause = "it is truncated, or uses a value that it has not made"
            raise RuntimeError(
                f"load: {self.file_name} is damaged: at byte {self._stream.tell()} of its pickle, "
                + cause
            ) from None

    def _release_defaultdicts(self) -> None:
        """Holding them all until now kept a chain that is too long from being freed."""
        made, self._defaultdicts = self._defaultdicts, []
        try:
            check_defaultdicts(made)
        except ValueError:
            for link in made:
                link.clear()
            raise

    def _take(self, count: int) -> bytes:
        if count > 255 and count > self._size - self._stream.tell():
            raise ValueError(f"it is truncated, or wrongly claims {count} more bytes")
        data = self._stream.read(count)
        if len(data) < count:
            raise ValueError("it is truncated")
        return data

    def _line(self) -> str:
        line = self._stream.readline(1024)
        if not line.endswith(b"\n"):
            raise ValueError("it is truncated, or a name is too long")
        return line[:-1].decode()

    def _run(self) -> Any:
        """The commonest opcodes come first. `code in b"K"` is the fastest readable comparison."""
        read, take, from_bytes = self._stream.read, self._take, int.from_bytes
        stack: list[Any] = []
        outer: list[list[Any]] = []  # The stacks below each mark.
        memo: dict[int, object] = {}
        while opcode := read(1):
            code = opcode[0]
            if width := _OPERAND_BYTES.get(code):
                number = read(1)[0] if width == 1 else from_bytes(take(width), "little")
                if code in b"qr":
                    memo[number] = stack[-1]
                elif code in b"hj":
                    stack.append(memo[number])
                elif code in b"KM":
                    stack.append(number)
                elif code not in b"\x80\x95":  # The protocol and frames make no difference.
                    stack.append(self._literal(code, number))
            elif code in _CONSTANTS:
                stack.append(_CONSTANTS[code])
            elif code in b"(":
                outer.append(stack)
                stack = []
            elif code in b"teu\x90\x911":
                items, stack = stack, outer.pop()
                self._collect(code, items, stack)
            elif code in b"R\x81":
                arguments = expect(stack.pop(), tuple)
                stack[-1] = self._call(stack[-1], arguments, code in b"\x81")
            elif code in b"\x85\x86\x87":
                stack.append(tuple([stack.pop() for _ in range(code - 0x84)][::-1]))
            elif code in b"\x94":
                memo[len(memo)] = stack[-1]
            elif code in b".":
                return stack.pop()
            else:
                self._rare_step(code, stack)
        raise ValueError("it is truncated")

    def _literal(self, code: int, number: int) -> object:
        if code in b"J":
            return number - (number >> 31 << 32)
        data = self._take(number)
        if code in b"X\x8c\x8d":
            return data.decode("utf-8", "surrogatepass")
        if code in b"\x8a\x8b":
            return int.from_bytes(data, "little", signed=True)
        if code not in b"UT":
            return bytearray(data) if code in b"\x96" else data
        return data.decode(self._encoding, "surrogateescape")  # Python 2's text or bytes.

    def _rare_step(self, code: int, stack: list[Any]) -> None:
        if code in b"Q":
            stack[-1] = self.storage(expect(stack[-1], tuple))
        elif code in b"G":
            stack += unpack(">d", self._take(8))
        elif code in _EMPTY:
            stack.append(_EMPTY[code]())
        elif code in b"a":
            self._collect(ord("e"), [stack.pop()], stack)
        elif code in b"s":
            self._collect(ord("u"), [stack.pop(-2), stack.pop()], stack)
        elif code in b"c":
            stack.append(self._find(self._line(), self._line()))
        elif code in b"\x93":
            stack.append(self._find(expect(stack.pop(-2), str), expect(stack.pop(), str)))
        elif code in b"b":
            self._set_state(stack[-2], stack.pop())
        elif code in b"0":
            stack.pop()
        else:
            raise ValueError(f"the opcode {code:#04x} is not one that opsmith reads")

    def _collect(self, code: int, items: list[Any], stack: list[Any]) -> None:
        if code in b"t":
            stack.append(tuple(items))
        elif code in b"e":
            target = stack[-1]
            (target if id(type(target)) in self._trusted else expect(target, list)).extend(items)
        elif code in b"u":
            target = stack[-1] if id(type(stack[-1])) in self._trusted else expect(stack[-1], dict)
            check_keys(items[::2])
            if len(items) % 2:
                raise ValueError("a key has no value")
            for index in range(0, len(items), 2):
                target[items[index]] = items[index + 1]
        elif code in b"\x90":
            check_keys(items)
            expect(stack[-1], set).update(items)
        elif code in b"\x91":
            check_keys(items)
            stack.append(frozenset(items))

    def _find(self, module: str, attribute: str) -> object:
        name = modern_name(module, attribute)
        if meaning := meaning_of(name, self._encoding):
            value, builder = meaning
            if builder:
                self._builders[id(value)] = builder
            return value
        if feature := lacking_feature(name):
            raise NotImplementedError(f"it holds a {name[:200]}, and opsmith lacks {feature}")
        value = ALLOWED[name] if name in ALLOWED else self.outside(self.unknown, name)
        self._trusted[id(value)] = value
        return value

    def _count_copies(self, values: tuple[object, ...]) -> None:
        self._copies += len(values)
        if values and isinstance(values[-1], tuple):  # A tensor's state may be a pair of dicts.
            values += values[-1][:2]
        for value in values:
            if isinstance(value, _SIZED):
                self._copies += len(value)
        if self._copies > _MOST_COPIES * self._size:
            raise ValueError("it copies far more values than it holds")

    def _call(self, function: Any, arguments: tuple[object, ...], new_only: bool) -> object:
        self._count_copies(arguments)
        if builder := self._builders.get(id(function)):
            built = builder(*arguments)
            if type(built) is defaultdict:
                self._defaultdicts.append(built)
            return built
        if id(function) not in self._trusted:
            raise TypeError(f"it calls a {type(function).__name__} that may not be called")
        if new_only:
            return self.outside(expect(function, type).__new__, function, *arguments)
        return self.outside(function, *arguments)

    def _set_state(self, target: Any, state: object) -> None:
        self._count_copies(state if isinstance(state, tuple) else (state,))
        if type(target) is OrderedDict:
            vars(target).update(expect(state, dict))
        elif id(type(target)) in self._trusted and hasattr(target, "__setstate__"):
            self.outside(target.__setstate__, state)
        elif id(type(target)) in self._trusted:
            set_attributes(target, state)
        elif type(target).__module__.partition(".")[0] == "numpy":
            from ._arrays import set_state

            set_state(target, state, self._encoding)
        else:
            raise TypeError(f"it sets the state of a {type(target).__name__}")
