"""Weka's ARFF: a CSV whose names are declared above it, one to a line."""

import re

_ATTRIBUTE = re.compile(r"""\s*@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)


def with_attribute_names(head: list[str]) -> tuple[list[str], int] | None:
    """The lines with a header in place of the declarations, and its number; None if they are not ARFF."""
    data = next((at for at, line in enumerate(head) if line.strip().lower() == "@data"), 0)
    names = ["".join(match.groups("")) for match in map(_ATTRIBUTE.match, head[:data]) if match]
    if not names:
        return None
    header = ",".join(f'"{name}"' for name in names)
    return [""] * data + [header, *head[data + 1 :]], data + 1
