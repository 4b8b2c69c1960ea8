"""What is remembered from one start to the next."""

from pathlib import Path

from PySide6.QtCore import QSettings

_RECENT = 8


class Preferences:
    def __init__(self) -> None:
        self._store = QSettings(
            QSettings.Format.IniFormat, QSettings.Scope.UserScope, "descent-lab", "descent-lab"
        )

    def text(self, key: str, default: str = "") -> str:
        return str(self._store.value(key, default))

    def names(self, key: str) -> list[str]:
        return self.text(key).splitlines()

    def has_any(self, *beginnings: str) -> bool:
        return any(key.startswith(beginnings) for key in self._store.allKeys())

    def keep(self, key: str, value: str | list[str]) -> None:
        self._store.setValue(key, value if isinstance(value, str) else "\n".join(value))

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self.names("recent")]

    @property
    def folder(self) -> str:
        return str(self.recent[0].parent) if self.recent else ""

    def remember(self, path: Path) -> None:
        self.keep("recent", list(dict.fromkeys([str(path.resolve()), *self.names("recent")]))[:_RECENT])
