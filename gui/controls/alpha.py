"""The learning rate: a field, and a logarithmic slider marked from the data in hand."""

import math

from PySide6.QtCore import Qt

from core.descent.alpha_limits import Zones
from core.descent.runs import Status
from core.descent.suggestions import steady_above, suggested_alpha, zones_of
from core.document.document import Document
from core.document.frame import Frame
from core.explain import availability
from core.explain.status import steps_needed
from core.text.number_format import short, typeable
from core.text.number_parsing import parse_number
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.controls.section import Section
from gui.state.session import Session
from gui.widgets.parts import Caption, described
from gui.widgets.slider import Slider


class AlphaSection(Section):
    name = "alpha"

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme, tr("Learning rate α"))
        self._field = self.field(
            tr("Learning rate α"),
            tr("Any number above 0, such as 0.01, 1e-7 or 3/7"),
            lambda document, text: document.with_run(alpha=parse_number(text)),
            "alpha_field",
        )
        self._field.setFixedWidth(theme.size(108))
        self.zone = Caption(theme, theme.desk)
        self.slider = described(
            Slider(theme, theme.desk), tr("Learning rate α"), tr("Drag to change α"), "alpha_slider"
        )
        self.slider.dragged.connect(self._drag)
        self.slider.let_go.connect(session.release)
        self._fastest = self.button(
            tr("fastest"),
            tr("Use the α that closes in fastest in the long run"),
            self._use_fastest,
            "fastest_button",
            "link",
        )
        self._fastest.setCursor(Qt.CursorShape.PointingHandCursor)
        self.limit, self.steps = Caption(theme, theme.desk, 12, right=True), Caption(theme, theme.desk, 12)
        self.add(self._field, self.zone)
        self.items.addWidget(self.slider)
        self._landmarks = self.add(self._fastest, self.limit)
        self.items.addWidget(self.steps)
        self.items.setSpacing(2)
        self._zones: Zones | None = None
        self._ends = (0.0, 1.0)  # log₁₀ α
        self._ends_of: object = None

    def applies(self, frame: Frame) -> bool:
        return not frame.is_direct

    def _use_fastest(self, document: Document) -> Document:
        return (
            document.with_run(alpha=self._zones.fastest) if self._zones and self._zones.fastest else document
        )

    def _drag(self, share: float) -> None:
        alpha = float(f"{10 ** (self._ends[0] + share * (self._ends[1] - self._ends[0])):.2g}")
        self.session.drag(lambda document: document.with_run(alpha=alpha))

    def _share(self, alpha: float) -> float:
        return (math.log10(alpha) - self._ends[0]) / (self._ends[1] - self._ends[0])

    def show_settings(self, frame: Frame) -> None:
        theme, settings = self.theme, frame.document.run
        zones = self._zones = zones_of(frame.objective, settings)
        self._field.show_value(typeable(settings.alpha, 8))
        self._landmarks.setVisible(zones is not None and frame.shows_answers)
        counted = frame.shows_answers and not availability.no_cost(frame)
        self.steps.say(spell(steps_needed(frame)) if counted else "", theme.muted)
        if zones is not None and frame.bowl is not None:
            self._ends_of = None
            self._ends = (math.log10(zones.overshoots_above / 120), math.log10(2.5 * zones.limit))
        elif self._ends_of != (frame.objective, settings.method):
            middle = math.log10(suggested_alpha(frame.objective, settings))
            self._ends_of, self._ends = (frame.objective, settings.method), (middle - 2.5, middle + 1.8)
        if zones is None or frame.bowl is None or not frame.shows_answers:
            self.slider.show_share(self._share(settings.alpha), ())
            self.zone.say("")
            return
        stages = [
            (steady_above(frame.bowl, settings, zones) * (1 + 1e-9), tr("steady"), theme.best),
            (zones.overshoots_above * (1 + 1e-9), tr("zigzagging"), theme.caution),
            (zones.limit * (1 + 1e-11), tr("diverging"), theme.danger),
        ]
        reached = [
            (tr("slow"), theme.muted),
            *((word, ink) for edge, word, ink in stages if settings.alpha > edge),
        ]
        at_limit = math.isclose(settings.alpha, zones.limit, rel_tol=1e-11)
        if at_limit:
            self.zone.say(tr("at the limit"), theme.caution)
        elif frame.now.run.status(0) is Status.CRAWLING:
            self.zone.say(tr("crawling"), theme.caution)
        else:
            self.zone.say(*reached[-1])
        bands = [(self._share(edge), 1.0, ink) for edge, _, ink in stages]
        self.slider.show_share(
            self._share(settings.alpha), bands, self._share(zones.fastest) if zones.fastest else None
        )
        self._fastest.setVisible(zones.fastest is not None)
        fastest = short(zones.fastest or 0, 3)
        at_the_brink = fastest == short(zones.limit, 3)
        self._fastest.setText(tr("fastest ≈ limit") if at_the_brink else tr("fastest {alpha}", alpha=fastest))
        self.limit.say(tr("limit {alpha}", alpha=short(zones.limit, 3)), theme.muted)
