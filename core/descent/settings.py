"""What decides a run. It checks itself when it is made."""

from dataclasses import dataclass

from core.arrays import Theta
from core.descent.gradient_descent import Rates
from core.descent.method import Method
from core.descent.optimizers import METHODS
from core.text.messages import Refusal, say
from core.text.number_format import LARGEST, count

MAX_RUNS = 8
MAX_STEPS = 10**15  # whole numbers are still exact as floats


def check_numbers(numbers: Theta) -> None:
    if not all(abs(number) <= LARGEST for number in numbers):
        raise Refusal(say("Numbers must stay within ±1e100."))


def check_step(step: int) -> None:
    if not 0 <= step <= MAX_STEPS:
        raise Refusal(say("The number of steps must be from 0 to {most}.", most=count(MAX_STEPS)))


@dataclass(frozen=True)
class RunSettings:
    start: Theta  # in the units that descent runs in
    alpha: float
    method: str = "batch"
    steps: int | None = None  # exactly this many updates; None runs until the status is final
    decay: float = 0.0
    beta: float = 0.9
    batch_size: int = 8
    shuffled: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 < self.alpha < float("inf"):
            raise Refusal(say("The learning rate α must be greater than 0."))
        if self.method not in METHODS:
            raise Refusal(say("There is no method called “{name}”.", name=self.method))
        if not 0 <= self.decay <= LARGEST:
            raise Refusal(say("The decay must be 0 or more."))
        if not 0 <= self.beta < 1:
            raise Refusal(say("β must be at least 0 and less than 1."))
        if self.batch_size < 1:
            raise Refusal(say("The batch size must be at least 1."))
        if self.seed < 0:
            raise Refusal(say("The seed must be 0 or more."))
        check_numbers(self.start)
        check_step(self.steps or 0)

    @property
    def optimizer(self) -> Method:
        return METHODS[self.method]

    @property
    def rates(self) -> Rates:
        return Rates(self.alpha, self.beta, self.decay)

    @property
    def rows_in_a_batch(self) -> int:
        return self.optimizer.batch_size or self.batch_size
