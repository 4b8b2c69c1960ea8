"""Runs one measurement in a process of its own: `python -m tests.benchmarks.probe MODULE.NAME ARGUMENTS`."""

import importlib
import json
import os
import re
import sys
import time
import traceback
from pathlib import Path


def memory(kind="VmHWM"):
    """In bytes; by default, the most that this process has held."""
    return 1024 * int(re.search(rf"{kind}:\s+(\d+)", Path("/proc/self/status").read_text())[1])


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - began, result


def median_time(work, inputs):
    return sorted(timed(work, each)[0] for each in inputs)[len(inputs) // 2]


def _fail(*error):
    """Qt would print an error in a slot and carry on, and a broken frame would pass for a fast one."""
    traceback.print_exception(*error)
    os._exit(1)


if __name__ == "__main__":
    module, name = sys.argv[1].split(".")
    measure = getattr(importlib.import_module(f".{module}", __package__), name)
    sys.excepthook = _fail
    print(json.dumps(measure(*json.loads(sys.argv[2]))), flush=True)
    os._exit(0)
