"""Edits to a lecturer's list of scenes."""

from dataclasses import replace

from core.document import edits
from core.document.document import Document, Scene
from core.document.examples import example_name


def is_held_nowhere_else(document: Document) -> bool:
    """Whether the data or formula on screen is the user's own, and in none of the scenes."""
    problem = document.problem
    ours = example_name(problem) and not (problem.dataset and problem.dataset.test_table)
    return not ours and all(scene.document.problem.subject != problem.subject for scene in document.scenes)


def at_scene(document: Document, place: int, spare_caption: str) -> Document:
    """Data that would otherwise be lost becomes a scene of its own, at the end."""
    if is_held_nowhere_else(document):
        document = edits.with_scene(document, spare_caption)
    return edits.replaced_by(document, document.scenes[place].document)


def _spliced(document: Document, place: int, *scenes: Scene) -> Document:
    return replace(document, scenes=(*document.scenes[:place], *scenes, *document.scenes[place + 1 :]))


def with_caption(document: Document, place: int, caption: str) -> Document:
    return _spliced(document, place, replace(document.scenes[place], caption=caption))


def with_scene_updated(document: Document, place: int) -> Document:
    return _spliced(document, place, Scene(document.scenes[place].caption, document.view))


def without_scene(document: Document, place: int) -> Document:
    return _spliced(document, place)


def with_scene_moved(document: Document, place: int, to: int) -> Document:
    scenes = list(document.scenes)
    scenes.insert(to, scenes.pop(place))
    return replace(document, scenes=tuple(scenes))
