"""Random changes to bytes, text and JSON."""

import json

NUMBERS = [0, 1, -1, 2, 12, 0.5, 1e-320, 1e-99, 1e99, 1e308, 10**15, float("inf"), float("nan")]
VALUES = [*NUMBERS, 10**400, None, True, "", "{x}", "\ud800", "normal", "t0", "9999-12-31", [], [0], [[]], {}]


def places(value, closed=None):
    """Every (container, key) in a JSON value, but for those under the key `closed`."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key], closed) if key != closed else ()


def changed_json(data, random, part=None):
    """Anywhere, or else only inside the values that have `part` as their key."""
    saved = json.loads(data)
    for _ in range(random.choice([0, 1, 1, 3])):
        parts = [container[key] for container, key in places(saved) if key == part]
        found = [place for each in parts for place in places(each, "solved")] or [*places(saved)]
        if not found:
            break
        (container, key), (other, other_key) = random.choices(found, k=2)
        container[key] = random.choice([*VALUES, json.loads(json.dumps(other[other_key]))])
        if random.random() < 0.1:
            del container[key]
    return json.dumps(saved)


def mutate(data, pieces, random):
    """Bytes or text, with pieces of the same kind."""
    for _ in range(random.choice([1, 1, 2, 5, 20])):
        at, length = random.randint(0, len(data)), random.choice([1, 2, 8, 60])
        piece = random.choice(pieces)
        match random.randrange(6):
            case 0:
                piece = data[:0]
            case 1:
                piece, length = data[at : at + length] * random.choice([1, 3, 2000]), 0
            case 2:
                piece, length = piece * random.choice([1, 1, 1, 3, 3000]), 0
            case 3:
                piece, length = random.randbytes(1), 1
                piece = piece if isinstance(data, bytes) else piece.decode("latin-1")
            case _:
                length = len(piece)
        data = data[:at] + piece + data[at + length :]
    return data
