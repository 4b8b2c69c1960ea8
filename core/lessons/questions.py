"""A lecturer's question: how its answer is taken from the screen, and how it is told."""

from dataclasses import replace
from decimal import Context, Decimal
from string import ascii_uppercase

from core.document.document import Asks, Document, Question, Scene
from core.document.frame import Frame
from core.document.locks import DISPLAYED, differences
from core.explain import availability
from core.explain.labels import parameter
from core.lessons.readings import READINGS, reached, written
from core.text.messages import Message, Refusal, joined, say, verbatim

MOST_OPTIONS = 4
MOVES = ("start", "alpha", "step")  # what a student can change


def readings_for(document: Document) -> dict[str, Message]:
    """The numbers that a question can ask for."""
    problem = document.problem
    found = {"cost": verbatim("J")}
    names = {j: parameter(problem, place) for place, j in enumerate(problem.parameters) if j < 3}
    scaled = problem.dataset and problem.is_scaled
    found |= {f"{'scaled' if scaled else 'theta'}{j}": name for j, name in names.items()}
    if scaled:
        found |= {f"theta{j}": say("{name} in the data's units", name=name) for j, name in names.items()}
    if document.run.optimizer.is_plain:
        found |= {f"slope{j}": say("J's slope along {name}", name=name) for j, name in names.items()}
    if document.display.predict:
        found["prediction"] = say("the prediction")
    return found | {"step": say("the step"), "alpha": verbatim("α")}


def _just_above(cost: float) -> float:
    """The next number of three digits."""
    return float(Context(prec=3).next_plus(Decimal(str(cost))))


def with_answer_from(question: Question, scene: Scene, frame: Frame) -> Question:
    view = frame.document.view
    if reason := availability.no_cost(frame):
        raise Refusal(reason)
    if view.problem.subject != scene.document.problem.subject:
        raise Refusal(say("Other data is on screen. Go back to this scene first."))
    if question.kind is Asks.CHOICE:
        return replace(question, solved=view)
    reading = question.reading if question.kind is Asks.NUMBER else "cost"
    if reading not in readings_for(view):
        raise Refusal(say("Choose which number is asked for."))
    value = float(READINGS[reading](reached(view)))
    if not abs(value) < 1e100:
        raise Refusal(say("That number has overflowed. Go back to an earlier step."))
    within = 0.0 if reading == "step" else Question.within
    if abs(value) < 1e-9 * abs(READINGS[reading](reached(replace(view, step=0)))):
        within = 1.0  # so little is left of it that 0 is right too
    if question.kind is Asks.GOAL:
        if differences(scene.document, view) - DISPLAYED - {*MOVES, "pins"}:
            raise Refusal(say("For a goal, change only the start, α and the step: students can do no more."))
        at_first = reached(scene.document).now.cost
        value = _just_above(value or 1e-9 * abs(at_first) or 1e-9)
        if at_first <= value:
            raise Refusal(say("First bring J as low as students must: move the start, change α or play."))
    return replace(question, reading=reading, value=value, solved=view, within=within)


def options_of(question: Question) -> dict[int, str]:
    texts = question.options if question.kind is Asks.CHOICE else ()
    return {place: text for place, text in enumerate(texts[:MOST_OPTIONS]) if text.strip()}


def lacking(question: Question) -> Message | None:
    """Until nothing is, the question is not put."""
    if not question.ask.strip() and question.kind is not Asks.GOAL:
        return say("Type the question.")
    if question.kind is not Asks.CHOICE:
        untaken = question.value is None or (question.kind is Asks.GOAL and not question.solved)
        return say("Bring the answer on screen, and take it.") if untaken else None
    if len(options_of(question)) < 2:
        return say("Type two answers at least.")
    return None if question.right in options_of(question) else say("Mark the right answer.")


def question_of(scene: Scene) -> Question | None:
    return scene.question if scene.question and not lacking(scene.question) else None


def goal_of(question: Question) -> Message:
    cost, steps = written(question.value or 0.0), question.solved.step if question.solved else 0
    if not steps:
        return say("Choose a start where J is below {cost}.", cost=cost)
    return say("Bring J below {cost} by step {step}.", cost=cost, step=written(steps))


def task_of(question: Question) -> Message:
    asked = [verbatim(question.ask)] if question.ask.strip() else []
    return joined([*asked, goal_of(question)] if question.kind is Asks.GOAL else asked, " ")


def lettered(question: Question) -> dict[int, str]:
    options = options_of(question).items()
    return {
        place: f"{letter}. {text}" for letter, (place, text) in zip(ascii_uppercase, options, strict=False)
    }


def answer_of(question: Question) -> Message:
    return say("Answer: {answer}", answer=_answer(question))


def _answer(question: Question) -> Message:
    if question.kind is Asks.CHOICE:
        return verbatim(lettered(question)[question.right])
    value, solved = question.value or 0.0, question.solved
    if question.kind is Asks.NUMBER or not solved:
        return verbatim(written(int(value) if question.reading == "step" else value))
    start = ", ".join(map(written, solved.run.start))
    if not solved.step:
        return say("for one, θ = ({start})", start=start)
    return say("for one, α = {alpha} from θ = ({start})", alpha=written(solved.run.alpha), start=start)


def _showing(scene: Scene, document: Document) -> Scene:
    """Only the views that were moved by hand stay; the others are fitted afresh."""
    return replace(scene, document=document, sights=tuple(sight for sight in scene.sights if sight.moved))


def as_put(scene: Scene) -> Scene:
    """While a question is open, the picture gives no answer away, not even by the reach of an axis."""
    question = question_of(scene)
    if not (question and question.hides) or scene.document.display.hide_answers:
        return scene
    return _showing(scene, scene.document.with_display(hide_answers=True))


def as_answered(scene: Scene) -> Scene:
    solved = question.solved if (question := question_of(scene)) else None
    return _showing(scene, solved) if solved else scene
