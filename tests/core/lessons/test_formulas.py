import json
import re

from resources import FOLDER
from resources.tools import formulas

PICTURES = json.loads((FOLDER / "formulas.json").read_text(encoding="utf-8"))


def test_every_formula_has_its_picture_in_both_notations():
    assert sorted(PICTURES) == formulas.formulas(), "run python -m resources.tools.formulas"
    assert all("<path" in picture for picture in PICTURES.values())


def test_a_compact_outline_visits_the_same_points():
    outline = "M 10.5 -20 L 30 -20 Q 35.25 -10 30 0 Z M 1 2 L -3 4 Z "
    compact = re.sub(r'<path d="([^"]*)"', formulas._relative, f'<path d="{outline}"')
    assert compact == '<path transform="scale(0.25)" d="m42-80l78 0q21 40 0 80zm-38 88l-16 8z"'
