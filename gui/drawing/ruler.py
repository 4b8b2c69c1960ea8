"""pyqtgraph's axis, told what it stands for. It chooses the ticks; we write them."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics

from core.text.number_format import superscript
from gui.appearance.theme import TICK_SIZE, Theme
from gui.drawing.text import metrics_of
from gui.drawing.ticks import ZERO_ON_LOG, Axis, Marks, compact, written
from gui.state.changes import Changes

RIGHT_MARGIN = 12
_DAY = 86_400
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DATE_FORMS = (
    (360 * _DAY, slice(4)),
    (28 * _DAY, slice(7)),
    (_DAY, slice(10)),
    (60, slice(5, 16)),
    (0, slice(11, 19)),
)


class Ruler(pg.DateAxisItem):  # type: ignore[misc]
    """One item serves numbers, logarithms and dates, so that a plot need never be rebuilt."""

    def __init__(self, side: str, theme: Theme) -> None:
        edge, muted = (pg.mkPen(ink, cosmetic=not theme.vector) for ink in (theme.edge, theme.muted))
        super().__init__(side, utcOffset=0, pen=edge, textPen=theme.muted, tickPen=muted)
        self.theme, self.axis, self._texts = theme, Axis(""), {0.0: ""}
        self._asked = Changes()
        self.fontMetrics = QFontMetrics(theme.font(TICK_SIZE))
        self.enableAutoSIPrefix(False)
        self.setTickDensity(1.7)
        self.setStyle(
            tickFont=theme.font(TICK_SIZE),
            tickLength=3,
            tickAlpha=255,
            tickTextOffset=4,
            maxTickLevel=0,
            hideOverlappingLabels=False,
            autoReduceTextSpace=False,
            autoExpandTextSpace=False,
            textFillLimits=[(0, 9)],
        )

    def linkToView(self, view: Any) -> None:
        pg.AxisItem.linkToView(self, view)  # a date axis would hold any view to the calendar's range

    def boundingRect(self) -> QRectF:
        """A label that leaves this is dropped. Those along the bottom may use the plot's margins."""
        if self.orientation != "bottom":
            return QRectF(super().boundingRect())
        return QRectF(self.rect()).adjusted(-self.x(), 0, self.theme.size(RIGHT_MARGIN), 0)

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[None, list[float]]]:
        length = self.width() if self.orientation == "bottom" else self.height()  # `size` is a little more
        return [(None, list(self.marks(low, high, length)))]

    def tickStrings(self, values: list[float], scale: float, spacing: None) -> list[str]:
        return [self._texts[value] for value in values]

    def marks(self, low: float, high: float, pixels: float) -> dict[float, str]:
        if self._asked.seen(self.axis, low, high, pixels):
            self._texts = self._fitting(low, high, pixels)
        return self._texts

    def _fitting(self, low: float, high: float, pixels: float) -> dict[float, str]:
        """As many as there is room for."""
        metrics, found, room = metrics_of(self.theme, TICK_SIZE), {}, pixels / self.theme.scale
        for _ in range(8 if 0 < high - low < np.inf and pixels > 0 else 0):
            found = {
                at: text
                for at, text in self._marks(low, high, room).items()
                if max(low, self.axis.least) <= at <= high
            }
            sizes = (
                [metrics.horizontalAdvance(text) for text in found.values()]
                if self.orientation == "bottom"
                else [metrics.height()]
            )
            gap = np.diff(sorted(found)).min(initial=high - low) / (high - low) * pixels
            if gap >= max(sizes, default=0) + self.theme.size(8):
                return found
            room /= 2
        return dict(list(found.items())[::2])

    def _marks(self, low: float, high: float, room: float) -> dict[float, str]:
        kind, first_date = self.axis.marks, self.axis.first_date
        if (
            first_date
            and date.min.toordinal() + 999
            < first_date.toordinal() + low
            < date.max.toordinal() - 999 - (high - low)
        ):
            return self._dates(first_date, low, high, room)
        if kind is Marks.LOG and high - low < 1.2:
            values = self._numbers(10**low, 10**high, room, whole=False)
            return {float(np.log10(value)): text for value, text in values.items() if value > 0}
        found = self._numbers(low, high, room, whole=kind is not Marks.PLAIN)
        if kind in (Marks.LOG, Marks.LOG_COUNT):
            found = {at: compact(10**at) if -3 < at < 6 else f"10{superscript(round(at))}" for at in found}
        zero_fits = kind is Marks.LOG_COUNT and ZERO_ON_LOG / (high - low) * room > 36
        return found | {-ZERO_ON_LOG: "0"} if zero_fits else found

    def _numbers(self, low: float, high: float, room: float, whole: bool) -> dict[float, str]:
        spacing, values = pg.AxisItem.tickValues(self, low, high, room)[0]
        if whole and spacing < 1:
            spacing, values = 1, np.arange(np.ceil(low), high + 1e-9).tolist()
        return dict(zip(values, written(values, spacing), strict=True))

    def _dates(self, first: date, low: float, high: float, room: float) -> dict[float, str]:
        origin = (first - _EPOCH.date()).days * _DAY
        levels = super().tickValues(origin + low * _DAY, origin + high * _DAY, room)
        seconds = sorted(
            {second for _, level in levels for second in level if low <= (second - origin) / _DAY <= high}
        )
        form = next(form for least, form in _DATE_FORMS if levels[-1][0] >= least)
        return {
            (second - origin) / _DAY: (_EPOCH + timedelta(seconds=second)).isoformat(" ")[form]
            for second in seconds
        }
