"""Asks for the settings of made-up data."""

from typing import Any

from core.data.dataset import Dataset
from core.data.generator import Recipe, generate
from core.document import edits
from core.text.number_format import typeable
from core.text.number_parsing import parse_count, parse_number
from gui.appearance.language import tr
from gui.files.opening import Files
from gui.widgets.form import Form


class Generator(Form):
    def __init__(self, files: Files) -> None:
        super().__init__(files.window, tr("Generate data"), tr("Generate"), self._generate)
        self._files = files
        about = {
            "m": (tr("Rows m"), tr("Up to 1,000,000")),
            "intercept": (tr("Intercept"), tr("Of the line that the points scatter around")),
            "slope": (tr("Slope"), tr("Of the line that the points scatter around")),
            "noise": (tr("Noise"), tr("The standard deviation of the scatter")),
            "outliers": (tr("Outliers"), tr("How many rows are thrown far off the line")),
            "x_low": (tr("Lowest x"), tr("x is drawn evenly from this range")),
            "x_high": (tr("Highest x"), tr("x is drawn evenly from this range")),
            "seed": (tr("Seed"), tr("The same seed gives the same data")),
        }
        self._fields = {
            key: self.add_text(*words, typeable(getattr(Recipe, key)), f"{key}_field")
            for key, words in about.items()
        }

    def _generate(self) -> None:
        typed: dict[str, Any] = {
            key: (parse_count if isinstance(getattr(Recipe, key), int) else parse_number)(field.text())
            for key, field in self._fields.items()
        }
        if self._files.saving.switch_to(
            edits.opened(Dataset(generate(Recipe(**typed), tr("Generated data")), (0,), 1))
        ):
            self._files.announce()
