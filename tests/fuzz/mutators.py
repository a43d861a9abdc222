"""Changes JSON a value at a time. Nearly every change of its bytes would stop at `json.loads`."""

import copy
import json
import random

from opsmith.mxnet._generated.table import OPS

VALUES = [None, True, -1, 0, 1, 2, 904, 2**63, 1.5, 1e999, "", "-1", "null", "\ud800", [], {}]


def _places(document):
    """Each container in it, with each of its keys or indices."""
    containers = [document]
    for container in containers:
        for key in container if isinstance(container, dict) else range(len(container)):
            yield container, key
            if isinstance(container[key], dict | list):
                containers.append(container[key])


def mutate_json(mutate_bytes, data, most_bytes, seed):
    """`mutate_bytes(data, most_bytes)` is libFuzzer's own mutation, which knows the dictionary."""
    rng = random.Random(seed)

    def respelled(text):
        data = text.encode(errors="surrogatepass") or b"0"
        return mutate_bytes(data, len(data) + 24).decode(errors="replace")

    if rng.random() < 0.2:
        return mutate_bytes(data, most_bytes)
    try:
        places = list(_places(root := [json.loads(data)]))
        (container, key), (donor, donor_key) = rng.choices(places, k=2)
        value, change = container[key], rng.randrange(6)
        if change == 0:
            del container[key]
        elif change == 1 and isinstance(container, list):
            container.insert(key, value)
        elif change == 1:
            container[respelled(key)] = container.pop(key) if rng.random() < 0.5 else value
        elif change == 2:
            container[key] = copy.deepcopy(donor[donor_key])
        elif change > 3 and isinstance(value, str):
            container[key] = rng.choice(list(OPS)) if key == "op" else respelled(value)
        else:
            container[key] = rng.choice(VALUES)
        return json.dumps(root[0] if root else None).encode()[:most_bytes]
    except (ValueError, RecursionError):
        return mutate_bytes(data, most_bytes)
