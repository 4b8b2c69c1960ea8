"""A plot on which a place is a θ: press to start there, hover to see it, right-click to pin it."""

from core.arrays import Array
from gui.drawing.plot import Plot
from gui.panels.drawn import DrawnPanel


class ThetaPicker(DrawnPanel[Plot]):
    view_type = Plot

    def theta_at(self, pixel: Array) -> Array:
        raise NotImplementedError

    def _theta_under(self, pixel: Array | None) -> Array | None:
        return self.theta_at(pixel) if pixel is not None and self.view.covers(pixel) else None

    def grabs(self, pixel: Array) -> bool:
        return self.view.covers(pixel) and self.session.frame.may_change("start")

    def dragged(self, pixel: Array) -> None:
        self.start_at(self.theta_at(pixel))

    def right_clicked(self, pixel: Array) -> None:
        self.toggle_pin(pixel, self._theta_under(pixel))

    def hovered(self, pixel: Array | None) -> None:
        self.session.point_at(self._theta_under(pixel))
