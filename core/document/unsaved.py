"""The one rule for whether leaving a document would lose any of the user's work."""

from collections.abc import Sequence

from core.document.document import Document
from core.document.examples import FIRST_TYPED, example, example_name


def would_lose(document: Document, kept: Sequence[Document], has_file: bool) -> bool:
    """Whether it holds work that none of the `kept` documents does: its saved copy, or what comes next.

    Work is a typed table, formula or code, the scenes, and, once there is a file, the runs and pins too.
    Playing, and looking in another way, are not.
    """
    views = [view for each in kept for view in (each, *(scene.document for scene in each.scenes))]
    asked = [scene.question for each in kept for scene in each.scenes if scene.question]
    views += [question.solved for question in asked if question.solved]
    if _typed(document) not in (None, *map(_typed, views)):
        return True
    if document.code.typed and all(each.code.text != document.code.text for each in kept):
        return True
    if (document.scenes or has_file) and all(each.scenes != document.scenes for each in kept):
        return True
    if not has_file or _settings(document) in map(_settings, views):
        return False
    name = example_name(document.problem)
    return name is None or _settings(document) != _settings(example(name))


def work_in(document: Document, has_file: bool) -> object:
    """All that the rule looks at, to tell when it may answer differently."""
    return _typed(document), document.code, document.scenes, has_file and _settings(document)


def _typed(document: Document) -> object:
    """The table or formula that the user typed or changed, if there is one."""
    problem = document.problem
    if problem.dataset:
        return problem.subject if problem.dataset.edited else None
    return None if example_name(problem) or problem.expression == FIRST_TYPED else problem.subject


def _settings(document: Document) -> object:
    return document.problem, document.runs, document.pins
