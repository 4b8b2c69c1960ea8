"""Examples, lessons, formulas, translations and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
