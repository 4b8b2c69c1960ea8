"""A learner's .py or .ipynb, as one text. Reading it runs nothing."""

import json
import re
from pathlib import Path

from core.data.reading.sources import whole_text
from core.text.messages import Message, Refusal, say

SUFFIXES = (".py", ".ipynb")
MOST_CHARACTERS = 200_000
_MOST_BYTES = 10**8  # a notebook holds its pictures too
# %time, !pip and np.sum?, but not the %len(y) that carries a sum on from the line above.
_FOR_JUPYTER = re.compile(r"(?m)^( *)(?=[!?][A-Za-z%?]|%[A-Za-z%]\w*(?: |$)|[\w.]+\?+ *$)")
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
    return "\n".join(f"# In[{number}]\n{_python_in(cell).rstrip()}\n" for number, cell in enumerate(cells, 1))


def _python_in(cell: str) -> str:
    if cell.startswith("%%") and not cell.startswith(("%%time", "%%capture")):
        return re.sub(r"(?m)^", "# ", cell)
    return _FOR_JUPYTER.sub(r"\1pass  # ", cell)


def place_of(line: int, text: str) -> Message:
    above = text.split("\n")[:line]
    for before, each in enumerate(reversed(above)):
        if cell := _CELL.fullmatch(each):
            return say("line {line} of code cell {cell}", line=before, cell=cell[1])
    return say("line {line}", line=line)
