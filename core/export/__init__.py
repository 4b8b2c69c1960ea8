"""What a run can be written as, with no Qt.

A long export is a `Job`: it works in short slices and yields the share done. Closing it cancels it.
"""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait

from core.text.messages import Message

type Job = Generator[float, None, Message | None]  # ends with what the user should know of the result


def aside[Made](work: Callable[[], Made]) -> Generator[float, None, Made]:
    """A part of a job that cannot be sliced, done on a thread."""
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        while wait([future], timeout=0.01).not_done:
            yield 0.0
    return future.result()
