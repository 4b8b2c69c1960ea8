"""Menu actions that follow the frame: ticked when their setting holds, disabled with the reason."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from core.document.edits import Edit
from core.document.frame import Frame
from core.text.messages import Message
from gui.appearance.language import spell
from gui.state.session import Session

type Obstacle = Callable[[Frame], Message | None]

# Left to guess from the text, macOS would take any entry that begins with 退出 for Quit.
_ROLES = {"quit_action": QAction.MenuRole.QuitRole, "about_action": QAction.MenuRole.AboutRole}


class Commands:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.with_keys: list[QAction] = []
        self._following: list[tuple[QAction, Callable[[Frame], bool] | None, Obstacle | None]] = []

    def add(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[], object],
        *keys: str | QKeySequence.StandardKey,
        name: str = "",
        checked: Callable[[Frame], bool] | None = None,
        obstacle: Obstacle | None = None,
    ) -> QAction:
        def triggered() -> None:
            run()
            self.show_frame(self.session.frame)

        action = QAction(text, menu, checkable=checked is not None)
        action.setObjectName(name)
        action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(triggered)
        menu.addAction(action)
        menu.setToolTipsVisible(True)
        if keys:
            self.with_keys.append(action)
        if checked or obstacle:
            self._following.append((action, checked, obstacle))
        return action

    def edit(
        self, menu: QMenu, text: str, edit: Edit, *keys: str, name: str = "", obstacle: Obstacle | None = None
    ) -> QAction:
        return self.add(
            menu, text, lambda: self.session.slow_edits.ask(edit), *keys, name=name, obstacle=obstacle
        )

    def switch(
        self,
        menu: QMenu,
        text: str,
        field: str,
        *keys: str,
        value: object = None,
        obstacle: Obstacle | None = None,
    ) -> QAction:
        """Flips a field of the display, or sets it to `value`."""

        def holds(frame: Frame) -> bool:
            return bool(getattr(frame.display, field) == (True if value is None else value))

        def run() -> None:
            new = not holds(self.session.frame) if value is None else value
            self.session.edit(lambda document: document.with_display(**{field: new}))

        name = f"{field}_action" if value is None else ""
        return self.add(menu, text, run, *keys, name=name, checked=holds, obstacle=obstacle)

    def show_frame(self, frame: Frame) -> None:
        for action, checked, obstacle in self._following:
            if checked:
                action.setChecked(checked(frame))
            if obstacle:
                reason = obstacle(frame)
                action.setEnabled(reason is None)
                action.setToolTip(spell(reason) if reason else "")
