"""Why something cannot be shown or done just now. Each gives the reason, or None if it can."""

from core.descent.settings import MAX_RUNS
from core.document.frame import Frame
from core.text.messages import Message, say


def no_table(frame: Frame) -> Message | None:
    return None if frame.dataset else say("This needs data, and a landscape has none.")


def no_cost(frame: Frame) -> Message | None:
    return say("Add some points first.") if frame.dataset and not frame.fit.m else None


def no_rows(frame: Frame) -> Message | None:
    return no_table(frame) or no_cost(frame)


def no_best_fits(frame: Frame) -> Message | None:
    return no_rows(frame) or (None if frame.shows_answers else say("The answers are hidden."))


def no_plane(frame: Frame) -> Message | None:
    return (
        say("This needs two parameters, and the model has one.")
        if len(frame.document.run.start) < 2
        else no_cost(frame)
    )


def no_scaling_contest(frame: Frame) -> Message | None:
    return no_rows(frame) or no_plane(frame)


def one_run(frame: Frame) -> Message | None:
    return say("This needs two runs or more.") if len(frame.runs) < 2 else no_cost(frame)


def not_two_features(frame: Frame) -> Message | None:
    if frame.dataset and len(frame.dataset.x) == 2:
        return no_cost(frame)
    return say("This needs exactly two features.")


def no_basins(frame: Frame) -> Message | None:
    if frame.document.run.optimizer.needs_data:
        return say("A basin map needs a method that descends from a start and comes to rest.")
    return no_plane(frame)


def no_room_for_a_run(frame: Frame) -> Message | None:
    return (
        say("At most {most} runs can be compared.", most=MAX_RUNS)
        if len(frame.runs) == MAX_RUNS
        else no_cost(frame)
    )


def no_prediction(frame: Frame) -> Message | None:
    return say("Type an input under Predict first.") if frame.prediction is None else None


def not_two_parameters(frame: Frame) -> Message | None:
    return no_cost(frame) if len(frame.document.run.start) == 2 else say("This needs exactly two parameters.")


def no_scenes(frame: Frame) -> Message | None:
    return None if frame.document.scenes else say("Add a scene first.")
