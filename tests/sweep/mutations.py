"""Spoils a valid call's arguments, a few at a time, so that it gets past the op's first check."""

import math
from dataclasses import replace

import numpy as np
from samples import Constant

from .operands import DTYPES, FLOATS, LAYOUTS, Operand

# A size is either small or too large to allocate: one in between would be honest, slow work.
SMALL = (0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 8, 17, 65)
HUGE = (
    2**31 - 1, 2**31, 2**32, 2**32 + 1, 2**40, 2**53 + 1, 2**59, 2**60, 2**61, 2**62, 2**62 + 1,
    2**63 // 3 + 1, 2**63 - 2, 2**63 - 1, 2**63 - 1,
)  # fmt: skip
NEGATIVE = (-1, -1, -1, -2, -3, -65, -(2**31), -(2**32), -(2**62), 1 - 2**63, -(2**63), -(2**63))
REALS = (
    math.nan, math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.0, 0.5, 2.0, 1e-30, 5e-324, 1e10,
    -1e10, 2.0**63, -(2.0**63), 3e38, 1e308, -1e308,
)  # fmt: skip
TEXTS = ("", " ", "?", "%s%n", "é\U0001f600", "a\0b", "a" * 5000, "\ud800", "...", "->", ",", "(")
FORMATS = ("contiguous_format", "preserve_format", "channels_last", "channels_last_3d")
DEVICES = ("cpu", "meta", "meta", "cuda:99", "nowhere")
STRANGERS = (None, None, None, "text", 1.5, 3, (), (None,), ((1,),), 2**64, -(10**400), 1j, ...)


def draw_int(rng, near=0):
    nearby = [x for x in (near - 1, near + 1, near * 2, -near) if abs(x) < 2**63]
    return rng.choice(rng.choice((SMALL, HUGE, NEGATIVE, nearby or SMALL)))


def draw_number(rng):
    return rng.choice(REALS) if rng.random() < 0.6 else draw_int(rng)


def operands(value):
    if isinstance(value, Operand):
        return [value]
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [operand for item in items for operand in operands(item)]


def map_operands(given, change):
    """Operands that are one, or share memory, stay so."""
    changed = {}

    def swap(value):
        if isinstance(value, list):
            return list(map(swap, value))
        if not isinstance(value, Operand):
            return value
        if value not in changed:
            new = change(value)
            changed[value] = replace(new, within=swap(new.within)) if new.within else new
        return changed[value]

    return {name: swap(value) for name, value in given.items()}


def spoil_sizes(rng, sizes):
    sizes, place = list(sizes), rng.randrange(len(sizes) or 1)
    choice = rng.randrange(12)
    if choice < 5 and sizes:
        sizes[place] = rng.choice((*SMALL, sizes[place] + 1, abs(sizes[place] - 1), 0, 1))
    elif choice < 7:
        sizes.insert(rng.randint(0, len(sizes)), rng.choice((0, 1, 1, 2)))
    elif choice == 7:
        sizes = sizes[:place] + sizes[place + 1 :]
    elif choice == 8:
        sizes = rng.choice(([], [], [0], [1], [math.prod(sizes)]))
    elif choice == 9:
        place = rng.choice((0, place, len(sizes)))
        sizes[place:place] = [1] * (rng.choice((63, 64, 64)) - len(sizes))
    else:  # Nothing to hold, but a lot to count.
        sizes += [1] * (2 - len(sizes))
        empty, long = rng.sample(range(len(sizes)), 2)
        sizes[empty], sizes[long] = 0, rng.choice(HUGE)
    return tuple(sizes)


def spoil_tensor(rng, operand, others):
    choice = rng.randrange(16)
    if choice < 6:
        return replace(operand, sizes=spoil_sizes(rng, operand.sizes))
    if choice < 8:
        return replace(operand, layout=rng.choice(LAYOUTS))
    if choice < 11:
        value = draw_number(rng) if operand.dtype in FLOATS else draw_int(rng, rng.randrange(9))
        place = rng.choice((None, 0, -1, rng.randrange(99)))
        return replace(operand, planted=(*operand.planted, (place, value)))
    if choice < 13:
        return replace(operand, dtype=rng.choice(DTYPES))
    if choice == 13:
        return replace(operand, **{rng.choice(("meta", "read_only")): True})
    other = rng.choice(others)
    if choice == 14:
        return other
    layout = rng.choice(("contiguous", "reversed", "flipped"))
    return replace(operand, within=other, dtype=other.dtype, layout=layout)


def spoil_list(rng, items, spoil_item, filler):
    items, place = list(items), rng.randrange(len(items) or 1)
    choice = rng.randrange(10)
    if choice < 5 and items:
        items[place] = spoil_item(items[place])
        return items
    if choice < 7:
        return [spoil_item(items[0] if items else filler)] * (len(items) or 1)
    extra = items[place : place + 1] or [filler]
    return rng.choice(([], items[1:], items[::-1], items + extra, items * 2, extra * 65))


def spoil_text(rng, text, words):
    place = rng.randrange(len(text) + 1)
    letter = rng.choice([*text, *".,->() aZ", "..."])
    edits = (text[:place] + letter + text[place:], text[:place] + text[place + 1 :], text * 2)
    return rng.choice(rng.choice((TEXTS, edits, words or edits)))


def spoil_argument(rng, argument, value, others):
    kind = argument.type.replace("?", "")
    if rng.random() < 0.06:
        return rng.choice(STRANGERS)
    if argument.takes_number and rng.random() < 0.2:
        return draw_number(rng)
    if kind.startswith("Tensor"):
        filler = rng.choice(others or [Operand("float32", (2, 3), np.arange(6.0))])

        def spoil(item):
            if not isinstance(item, Operand):
                return replace(filler, sizes=rng.choice((filler.sizes, filler.sizes[-1:])))
            return spoil_tensor(rng, item, others or [filler])

        if kind == "Tensor":
            return spoil(value)
        items = value if isinstance(value, list) else []
        return spoil_list(rng, items, lambda x: None if rng.random() < 0.1 else spoil(x), filler)
    if kind.endswith("[]"):
        items = value if isinstance(value, list) else []
        if kind == "float[]":
            return spoil_list(rng, items, lambda _: rng.choice(REALS), 1.0)
        return spoil_list(rng, items, lambda item: draw_int(rng, item), 1)
    if kind == "int":
        if argument.choices and rng.random() < 0.5:
            return rng.choice(argument.choices)[1]
        return draw_int(rng, value if isinstance(value, int) else 0)
    if kind == "str":
        return spoil_text(rng, str(value or ""), [word for word, _ in argument.choices])
    return {
        "float": lambda: rng.choice(REALS),
        "Scalar": lambda: draw_number(rng) if rng.random() < 0.9 else True,
        "bool": lambda: not value,
        "ScalarType": lambda: Constant(rng.choice(DTYPES)) if rng.random() < 0.9 else draw_int(rng),
        "MemoryFormat": lambda: rng.choice([*map(Constant, FORMATS), draw_int(rng)]),
        "Device": lambda: rng.choice(DEVICES),
        "Generator": lambda: None,
    }[kind]()


def resize_everywhere(rng, given, sizes):
    """Puts one of `sizes` in place of a size that the arguments agree on, so that they still do."""
    present = sorted({size for operand in operands(given) for size in operand.sizes})
    old, new, numbers_too = rng.choice(present or [1]), rng.choice(sizes), rng.random() < 0.5

    def swap(value):
        if isinstance(value, list):
            return list(map(swap, value))
        return new if type(value) is int and value == old else value

    if numbers_too:
        given = {name: swap(value) for name, value in given.items()}
    return map_operands(given, lambda x: replace(x, sizes=tuple(swap(list(x.sizes)))))


def spoil_all(rng, given):
    def every(**changes):
        return map_operands(given, lambda operand: replace(operand, **changes))

    choice = rng.randrange(12)
    if choice < 4:
        return resize_everywhere(rng, given, (*SMALL, 16, 32, 49, 130))  # For the fast paths too.
    if choice < 6:
        return resize_everywhere(rng, resize_everywhere(rng, given, (0,)), HUGE)
    if choice < 8:
        given = every(meta=True) | ({"device": "meta"} if "device" in given else {})
        return resize_everywhere(rng, given, HUGE) if choice == 6 else given
    if choice == 8:
        return every(layout=rng.choice(LAYOUTS))
    if choice == 9:
        old, new = rng.choice([x.dtype for x in operands(given)] or [""]), rng.choice(DTYPES)
        return map_operands(given, lambda x: replace(x, dtype=new) if x.dtype == old else x)
    shapes = dict.fromkeys(operand.sizes for operand in operands(given))
    shapes = {sizes: spoil_sizes(rng, sizes) if rng.random() < 0.7 else sizes for sizes in shapes}
    return map_operands(given, lambda x: replace(x, sizes=shapes.get(x.sizes, x.sizes)))


def mutate(rng, arguments, given):
    """`given` has a value for each of `arguments`."""
    for _ in range(rng.choice((1, 1, 1, 2, 2, 2, 3))):
        others = operands(given)
        if others and rng.random() < 0.35:
            given = spoil_all(rng, given)
        elif arguments:
            argument = rng.choice(arguments)
            value = spoil_argument(rng, argument, given[argument.name], others)
            given = given | {argument.name: value}
    return given
