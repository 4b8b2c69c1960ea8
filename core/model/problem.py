"""What is being minimised: a regression on some data, or a typed landscape."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from core.data.dataset import Dataset
from core.text.messages import Message, Refusal, say
from core.text.number_format import LARGEST

MAX_DEGREE = 12
MAX_FEATURES = 200  # counting each power as one


class Scale(Enum):
    NONE = "none"
    STANDARD = "standard"
    STANDARD_SAMPLE = "standard-sample"
    RANGE = "range"
    STANDARD_FIRST = "standard-first"

    @property
    def title(self) -> Message:
        return {
            Scale.NONE: say("not scaled"),
            Scale.STANDARD: say("standardised, σ over m"),
            Scale.STANDARD_SAMPLE: say("standardised, σ over m − 1"),
            Scale.RANGE: say("scaled by range"),
            Scale.STANDARD_FIRST: say("standardised first"),
        }[self]


class Convention(Enum):
    """What stands before the sum of squares in J."""

    HALF_MEAN = "half-mean"
    MEAN = "mean"
    HALF_SUM = "half-sum"
    SUM = "sum"

    def weight(self, m: int) -> float:
        """J as a multiple of Σ(h − y)²/2m."""
        return {"1/2m": 1.0, "1/m": 2.0, "1/2": float(m), "1": 2.0 * m}[self.fraction]

    @property
    def fraction(self) -> str:
        return {"half-mean": "1/2m", "mean": "1/m", "half-sum": "1/2", "sum": "1"}[self.value]

    @property
    def formula(self) -> str:
        above, _, below = self.fraction.partition("/")
        factor = rf"\frac{{{above}}}{{{below}}} " if below else ""
        return rf"J = {factor}\sum (h(x^{{(i)}}) - y^{{(i)}})^2"


@dataclass(frozen=True)
class Regression:
    dataset: Dataset
    intercept: bool = True
    degree: int = 1
    scale: Scale = Scale.NONE
    convention: Convention = Convention.HALF_MEAN
    expression: ClassVar[str] = ""  # nobody typed its J

    def __post_init__(self) -> None:
        if not 1 <= self.degree <= MAX_DEGREE:
            raise Refusal(say("The degree must be from 1 to {most}.", most=MAX_DEGREE))
        if len(self.dataset.x) * self.degree > MAX_FEATURES:
            raise Refusal(say("At most {most} features fit, counting each power as one.", most=MAX_FEATURES))

    @property
    def parameters(self) -> tuple[int, ...]:
        """The j of each θⱼ."""
        return tuple(range(0 if self.intercept else 1, len(self.dataset.x) * self.degree + 1))

    @property
    def is_scaled(self) -> bool:
        return self.scale is not Scale.NONE

    @property
    def subject(self) -> object:
        """The data, whatever the model."""
        return self.dataset.table, self.dataset.test_table


@dataclass(frozen=True)
class Landscape:
    expression: str
    parameters: tuple[int, ...] = (0, 1)
    spans: tuple[tuple[float, float], tuple[float, float]] = ((-4.0, 4.0), (-4.0, 4.0))  # the first view
    dataset: ClassVar[None] = None
    is_scaled: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if self.parameters not in ((0, 1), (0,), (1,)):
            raise Refusal(say("A landscape has the parameters θ₀ and θ₁, or one of them."))
        if not all(-LARGEST < low < high < LARGEST for low, high in self.spans):
            raise Refusal(say("A landscape's range must run from a lower number to a higher one."))

    @property
    def subject(self) -> object:
        return self.expression


Problem = Regression | Landscape
