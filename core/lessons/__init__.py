"""Guided lessons: their pages, the numbers in their text, and the judging of attempts."""

from core.lessons.course import Lesson, course, formulas, templates
from core.lessons.page import Page

__all__ = ["Lesson", "Page", "course", "formulas", "templates"]
