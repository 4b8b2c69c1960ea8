"""Tries one seeded input after another, each in a forked process with capped time and memory (Linux only)."""

import faulthandler
import os
import resource
import signal
import time
import traceback
import warnings
from itertools import count

MEMORY = 3 << 30
SECONDS = 10


def survives(check, made):
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    faulthandler.register(signal.SIGALRM, chain=True)  # shows where the time went
    signal.alarm(SECONDS)
    warnings.simplefilter("error")
    try:
        check(made)
    except BaseException:
        traceback.print_exc(limit=-4)
        os._exit(1)
    os._exit(0)


def fuzz(make, check, seconds, first_seed=0):
    """The exit status. `make(seed)` gives an input; `check` raises if that is handled wrongly."""
    deadline, faults = time.monotonic() + seconds, 0
    for seed in count(first_seed):
        made = make(seed)
        if not survives(check, made):
            faults += 1
            print(f"FAULT at seed {seed}: {made!r}", flush=True)
        if time.monotonic() > deadline:
            break
    print(f"{seed - first_seed + 1} inputs, {faults} faults")
    return int(faults > 0)
