"""The lists that the notice offers for a table that has just been read."""

from collections.abc import Callable

from core.data.dataset import Dataset
from core.data.reading import Columns, numeric_columns
from core.data.reading.encodings import ENCODINGS
from core.data.source import with_x, with_y
from core.text.messages import say
from gui.state.notice import Pick


def column_picks(dataset: Dataset, use: Callable[[Columns], object]) -> tuple[Pick, ...]:
    usable = tuple((dataset.label(place), place) for place in numeric_columns(dataset.table))
    if len(usable) <= 2:
        return ()
    x_tip, y_tip = say("The feature; tick more under Features and scaling"), say("The column to predict")
    return (
        Pick("x_pick", say("Feature x"), x_tip, usable, dataset.x[0], lambda x: use(with_x(dataset, x))),
        Pick("y_pick", say("Target y"), y_tip, usable, dataset.y, lambda y: use(with_y(dataset, y))),
    )


def encoding_pick(current: str, use: Callable[[str], object]) -> Pick:
    entries = tuple((title, name) for name, title in ENCODINGS.items())
    tip = say("Try another if the names look garbled")
    return Pick("encoding_pick", say("Encoding"), tip, entries, current, use)
