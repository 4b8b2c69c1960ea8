"""Which kind of descent, and several of them side by side."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.descent.optimizers import METHODS
from core.document import comparisons, edits
from core.document.document import Document
from core.document.frame import Frame
from core.explain import availability
from core.text.number_format import typeable
from core.text.number_parsing import parse_count, parse_number
from gui.appearance.language import spell, tr
from gui.appearance.theme import Theme
from gui.controls.section import Section, enable
from gui.state.session import Session


def _with(setting: str, parse: Callable[[Any], object], document: Document, value: object) -> Document:
    return document.with_run(**{setting: parse(value)})


class MethodSection(Section):
    name, folds = "method", True

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme, tr("Method"), tr("Other kinds of descent"))
        self._method = self.choice(tr("Method"), tr("The update rule"), edits.with_method, "method_choice")
        self._order = self.choice(
            tr("Order"),
            tr("The order in which rows are read"),
            partial(_with, "shuffled", bool),
            "order_choice",
        )
        about = {
            "batch_size": (tr("Batch size"), tr("Rows read in each step"), parse_count, "batch_field"),
            "seed": (tr("Seed"), tr("The same seed gives the same shuffles"), parse_count, "seed_field"),
            "beta": ("β", tr("How much of the past is kept, from 0 to below 1"), parse_number, "beta_field"),
            "decay": (tr("Decay D"), tr("α at step k is α/(1 + Dk)"), parse_number, "decay_field"),
        }
        self._fields = {
            setting: self.field(title, tip, partial(_with, setting, parse), name)
            for setting, (title, tip, parse, name) in about.items()
        }
        self.add(self._method)
        batch, *others = self._fields.values()
        self._lines = [self.add_named(widget) for widget in (batch, self._order, *others)]

    def show_settings(self, frame: Frame) -> None:
        settings = frame.document.run
        method, by_rows = settings.optimizer, settings.optimizer.by_rows
        self.set_title(tr("Method: {name}", name=method.title))
        first, more = (
            [(spell(entry.title), name) for name, entry in METHODS.items() if entry.is_accelerated == later]
            for later in (False, True)
        )
        self._method.offer(first, settings.method, more)
        no_rows = availability.no_table(frame)
        need_rows = [name for name, entry in METHODS.items() if entry.needs_data]
        self._method.rule_out(need_rows if no_rows else (), spell(no_rows) if no_rows else "")
        self._order.offer([(tr("file order"), False), (tr("shuffled"), True)], settings.shuffled)
        for setting, field in self._fields.items():
            field.show_value(typeable(getattr(settings, setting)))
        wanted = (
            by_rows and not method.batch_size,
            by_rows,
            by_rows and settings.shuffled,
            method.uses_beta,
            not frame.is_direct,
        )
        for line, shown in zip(self._lines, wanted, strict=True):
            line.setVisible(shown)


class CompareSection(Section):
    name, folds = "compare", True

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme, tr("Compare runs"), tr("Play several runs together"))
        tip = tr("Keep this run as it is, and change a copy")
        self._keep = self.button(tr("Keep this run"), tip, comparisons.keep_run, "keep_button")
        self._alone = self.button(
            tr("Just one"), tr("Remove all runs but the chosen one"), comparisons.only_active, "alone_button"
        )
        self.add(self._keep, self._alone)
        self._classics = {
            name: self.button(
                spell(entry.title),
                tr("Set up this comparison from the current start"),
                entry.apply,
                f"compare_{name}",
                "link",
            )
            for name, entry in comparisons.COMPARISONS.items()
        }
        for link in self._classics.values():
            self.items.addWidget(link)

    def show_settings(self, frame: Frame) -> None:
        several = len(frame.runs) > 1
        letter = comparisons.RUN_LETTERS[frame.document.active]
        self.set_title(tr("Compare: changing {run}", run=letter) if several else tr("Compare runs"))
        enable(self._keep, availability.no_room_for_a_run(frame))
        self._alone.setVisible(several)
        for name, link in self._classics.items():
            obstacle = availability.no_rows if comparisons.COMPARISONS[name].by_rows else availability.no_cost
            enable(link, obstacle(frame))
