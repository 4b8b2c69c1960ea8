"""All that the app needs to know of an optimiser."""

from collections.abc import Callable
from dataclasses import dataclass

from core.descent.alpha_limits import Zones
from core.descent.gradient_descent import Rule
from core.model.least_squares import LeastSquares
from core.text.messages import Message


@dataclass(frozen=True)
class Method:
    title: Message
    rule: Rule
    formula: str  # LaTeX
    remark: Message
    # The step panel's lines for each θⱼ. m0, m1 are the memory before; n0, n1 after (new0, new1 as results);
    # t0, t1 the Move's terms.
    working: tuple[str, ...] = ("{θ} := {old} − {α} × {g} = {new}",)
    # The body of the loop that Copy as NumPy writes.
    numpy: tuple[str, ...] = ("theta = theta - {alpha} * gradient(theta{rows})",)
    # Only for a rule that is linear in θ, its memory and the slopes, and so can leap to any step on a bowl:
    # NumPy lines that give one update as state += N @ state + b, where α∇J = A @ theta − b.
    numpy_leap: tuple[str, ...] = ()
    memories: tuple[str, ...] = ()  # the names of the arrays like θ that it remembers
    uses_beta: bool = False
    zones: Callable[[LeastSquares, float], Zones] | None = None
    boldness: float = 1.0  # its usual α, against that of the methods to which α means the same
    by_rows: bool = False  # the slope comes from a few rows at a time
    batch_size: int | None = None  # how many, unless the user chooses
    one_at_a_time: bool = False  # each θⱼ changes before the next slope is taken
    adaptive: bool = False  # the slope's own size is divided out, so α is a distance
    never_rests: bool = False  # its steps stay about α long, even at the bottom
    takes_steps: bool = True

    @property
    def leaps(self) -> bool:
        return bool(self.numpy_leap)

    @property
    def needs_data(self) -> bool:
        return self.by_rows or not self.takes_steps

    @property
    def is_accelerated(self) -> bool:
        return self.adaptive or bool(self.memories)

    @property
    def is_plain(self) -> bool:
        """Each step is −α∇J(θ)."""
        return not (self.needs_data or self.is_accelerated or self.one_at_a_time)

    def shares_alpha_with(self, other: Method) -> bool:
        return all(
            getattr(self, name) == getattr(other, name) for name in ("by_rows", "adaptive", "takes_steps")
        )
