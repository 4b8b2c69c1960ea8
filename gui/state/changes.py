"""Lets a widget skip the frames in which nothing that it shows is different."""


class Changes:
    def __init__(self) -> None:
        self._latest: tuple[object, ...] | None = None

    def seen(self, *values: object) -> bool:
        """Whether these differ from the values given last time."""
        differ, self._latest = values != self._latest, values
        return differ

    def forget(self) -> None:
        self._latest = None
