"""What a run can be written as, with no Qt.

A long export is a `Job`: it works in short slices and yields the share done. Closing it cancels it.
"""

from collections.abc import Generator

from core.text.messages import Message

Job = Generator[float, None, Message | None]  # ends with anything that the user should know of the result
