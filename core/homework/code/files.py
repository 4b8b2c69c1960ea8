"""A learner's .py or .ipynb, as one text. Reading it runs nothing."""

import json
import re
from pathlib import Path

from core.data.reading.sources import whole_text
from core.text.messages import Message, Refusal, say

SUFFIXES = (".py", ".ipynb")
MOST_CHARACTERS = 200_000
_MOST_BYTES = 10**8  # a notebook holds its pictures too
_CELL = re.compile(r"# In\[(\d+)\]")


def code_in(path: Path) -> str:
    text = whole_text(path, _MOST_BYTES)
    try:
        text = _cells(text) if path.suffix.lower() == ".ipynb" else text
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Refusal(say("{file} is damaged, or is not a Jupyter notebook.", file=path.name)) from error
    if len(text) > MOST_CHARACTERS:
        raise Refusal(say("{file} has too much code: the limit is 200,000 characters.", file=path.name))
    return text


def _cells(notebook: str) -> str:
    """Each code cell under its number, with what is meant for Jupyter and not for Python as comments."""
    cells = ["".join(cell["source"]) for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
    parts = []
    for number, cell in enumerate(cells, 1):
        foreign = cell.startswith("%%") and not cell.startswith(("%%time", "%%capture"))
        python = (
            re.sub(r"(?m)^", "# ", cell)
            if foreign
            else re.sub(r"(?m)^( *)(?=[%!][A-Za-z%])", r"\1pass  # ", cell)
        )
        parts.append(f"# In[{number}]\n{python.rstrip()}\n")
    return "\n".join(parts)


def place_of(line: int, text: str) -> Message:
    above = text.split("\n")[:line]
    for before, each in enumerate(reversed(above)):
        if cell := _CELL.fullmatch(each):
            return say("line {line} of code cell {cell}", line=before, cell=cell[1])
    return say("line {line}", line=line)
