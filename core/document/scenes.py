"""Edits to a lecturer's list of scenes."""

from dataclasses import replace
from typing import Any

from core.document import edits
from core.document.document import Document, Scene, Sight
from core.document.examples import example_name
from core.document.locks import DISPLAYED, differences


def is_held_nowhere_else(document: Document) -> bool:
    """Whether the data or formula on screen is the user's own, and in none of the scenes."""
    problem = document.problem
    ours = example_name(problem) and not (problem.dataset and problem.dataset.test_table)
    return not ours and all(scene.document.problem.subject != problem.subject for scene in document.scenes)


def at_scene(document: Document, scene: Scene, spare_caption: str) -> Document:
    """Data that would otherwise be lost becomes a scene of its own, at the end."""
    if is_held_nowhere_else(document):
        document = edits.with_scene(document, spare_caption)
    return edits.replaced_by(document, scene.document)


def _spliced(document: Document, place: int, *scenes: Scene) -> Document:
    return replace(document, scenes=(*document.scenes[:place], *scenes, *document.scenes[place + 1 :]))


def with_changed(document: Document, place: int, **changes: Any) -> Document:
    return _spliced(document, place, replace(document.scenes[place], **changes))


def with_inserted(document: Document, place: int, scene: Scene) -> Document:
    return replace(document, scenes=(*document.scenes[:place], scene, *document.scenes[place:]))


def with_scene_updated(document: Document, place: int, sights: tuple[Sight, ...]) -> Document:
    """An answer that was taken for other settings must be taken again."""
    scene = document.scenes[place]
    question = scene.question
    if question and differences(scene.document, document) - DISPLAYED:
        question = replace(question, value=None, solved=None)
    return _spliced(document, place, replace(scene, document=document.view, sights=sights, question=question))


def without_scene(document: Document, place: int) -> Document:
    return _spliced(document, place)


def with_scene_moved(document: Document, place: int, to: int) -> Document:
    scenes = list(document.scenes)
    scenes.insert(to, scenes.pop(place))
    return replace(document, scenes=tuple(scenes))
