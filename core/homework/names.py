"""What the names in a learner's code, or in what it printed, stand for."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum

from core.text.messages import Message, say


class Role(Enum):
    X = "x"
    Y = "y"
    POINTS = "points"
    THETA = "theta"
    W = "w"
    B = "b"
    ALPHA = "alpha"
    STEPS = "steps"
    ROWS = "m"
    COLUMNS = "n"
    TOLERANCE = "tolerance"
    ZERO = "zero"
    COST = "cost"
    GRADIENT = "gradient"
    LOOP = "loop"
    NOTHING = "nothing"

    @property
    def title(self) -> Message:
        return {
            Role.X: say("the inputs x"),
            Role.Y: say("the answers y"),
            Role.POINTS: say("rows of x and then y"),
            Role.THETA: say("all the parameters"),
            Role.W: say("the slope θ₁"),
            Role.B: say("the intercept θ₀"),
            Role.ALPHA: say("the learning rate α"),
            Role.STEPS: say("the number of steps"),
            Role.ROWS: say("the number of rows"),
            Role.COLUMNS: say("the number of columns"),
            Role.TOLERANCE: say("a tolerance"),
            Role.ZERO: say("something to set to 0"),
            Role.COST: say("the cost"),
            Role.GRADIENT: say("the gradient"),
            Role.LOOP: say("the loop"),
            Role.NOTHING: say("none of these"),
        }[self]


PARTS = (Role.COST, Role.GRADIENT, Role.LOOP)
PARAMETERS = (Role.THETA, Role.W, Role.B)

_FILLERS = re.compile(
    "in|init|initial|start|starting|first|current|cur|curr|now|old|new|next|final|best|guess|temp|tmp|train"
    "|training|data|arr|array|vec|vector|mat|matrix|list|val|vals|value|values|true|actual|norm|normalized|scaled"
)
NUMBERED = re.compile(r"(?:theta|θ|th|t|w|b|beta|a)(\d{1,9})")
_NAMES = {
    Role.X: "xs?|x[1b]|xbias|xaug|xones|xwithbias|features?|inputs?|design|datamat",
    Role.Y: "ys?|targets?|labels?|outputs?",
    Role.POINTS: "points|pts|data|dataset",
    Role.THETA: "thetas?|θ|th|params?|parameters|betas?|coefs?|coeffs?|coefficients",
    Role.B: "b|c|bias|y?intercept|(theta|θ|th|t|w|b|beta|a)(0|zero)",
    Role.W: "ws?|weights?|slope|(theta|θ|th|t|w|b|beta|a)(1|one)",
    Role.ALPHA: "alpha|α|l|lr|(l|learn|learning)?rate|eta|η|stepsize|gamma",
    Role.STEPS: "(n|no|nb|num|number|max|total)?(of)?"
    "(iter(ation)?s?|itrs?|its|epochs?|steps|loops?|cycles|times)(n|nums?|count|max)?",
    Role.ROWS: "m|n|(n|num)(samples|rows|examples|points)",
    Role.COLUMNS: "(n|num)(features|columns|cols|params)",
    Role.TOLERANCE: "tol|tolerance|eps|epsilon|threshold|precision|(stop|stopping|convergence)threshold",
    Role.ZERO: "lambda|lam|lambd|lamda|reg|verbose|debug|plot|printcost",
    Role.COST: "(compute|calc|get)?(cost|loss|j|mse)(f|fn|fun|func|function)?",
    Role.GRADIENT: "(compute|calc|get)?grad(ient)?s?(f|fn|fun|func|function)?",
}


def words_of(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", unicodedata.normalize("NFKC", name))
    return re.findall(r"[^\W_]+", spaced.lower())


def stem(name: str) -> str:
    """initial_Theta_0 becomes theta0."""
    words = words_of(re.sub("^my", "", name) or name)
    return "".join([word for word in words if not _FILLERS.fullmatch(word)] or words)


def role_of(name: str) -> Role | None:
    return next((role for role, pattern in _NAMES.items() if re.fullmatch(pattern, stem(name))), None)


def roles_of(names: Iterable[str]) -> dict[str, Role]:
    """Names that stand together. In y = mx + c and y = kx + b, m and k are slopes."""
    stems = {name: stem(name) for name in names}
    roles = {name: role for name in stems if (role := role_of(name))}

    def recast(role: Role, *these: str) -> None:
        roles.update({name: role for name, its in stems.items() if its in these})

    if Role.B in roles.values() and Role.W not in roles.values():
        recast(Role.W, "m", "k")
    if not {Role.W, Role.THETA} & {*roles.values()} and "a" not in stems.values():
        recast(Role.THETA, "b")  # for beta
    if Role.THETA in roles.values() and not {Role.ALPHA, Role.B} & {*roles.values()}:
        recast(Role.ALPHA, "a")
    if any(stems[name] == "m" and role is Role.ROWS for name, role in roles.items()):
        recast(Role.COLUMNS, "n")
    if Role.B not in roles.values():
        recast(Role.THETA, *(stems[name] for name, role in roles.items() if role is Role.W))
    if Role.Y in roles.values():
        recast(Role.X, *(stems[name] for name, role in roles.items() if role is Role.POINTS))
    return roles
