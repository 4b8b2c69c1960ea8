"""Figures against their targets, as a Markdown table with the furthest from its target first."""

import os
import platform
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_MARKED = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)", re.DOTALL)


def duration(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{float(f'{seconds:.3g}'):,g} s"


def megabytes(size):
    return f"{size / 1e6:.0f} MB"


def percent(share):
    return f"{share:.2%}"


class Row(NamedTuple):
    what: str
    ours: float
    allowed: float
    target: str
    beside: str = ""
    unit: Callable[[float], str] = duration

    @property
    def share(self):
        return self.ours / self.allowed


def faster(what, ours, theirs, peer, times):
    beside = f"{peer} {duration(theirs)}: {theirs / ours:,.1f}× as fast"
    return Row(what, ours, theirs / times, f"≥ {times:,}× as fast", beside)


def within(what, ours, theirs, peer, times, unit=duration):
    return Row(
        what, ours, theirs * times, f"≤ {times}×", f"{peer} {unit(theirs)}: {ours / theirs:.2f}×", unit
    )


def table(rows, only=None):
    """`only` names the rows to show; any misses among the rest are listed under them."""
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    met = sum(row.share <= 1 for row in rows)
    lines = [
        f"{processor[1] if processor else platform.machine()}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}. {met} of {len(rows)} targets are met.",
        "",
        "| What | Descent Lab | Beside it | Target | Share of the allowance |",
        "|---|--:|---|---|--:|",
    ]
    rows = sorted(rows, key=lambda row: -row.share)
    for row in [row for row in rows if row.what in only] if only else rows:
        share = f"**{row.share:.2f}, missed**" if row.share > 1 else f"{row.share:.2f}"
        lines.append(f"| {row.what} | {row.unit(row.ours)} | {row.beside} | {row.target} | {share} |")
    missed = {}
    for row in [row for row in rows if only and row.what not in only and row.share > 1]:
        missed.setdefault(re.split("[:,] ", row.what)[0], row.share)
    if missed:
        listed = "; ".join(f"{what} {share:.1f}" for what, share in missed.items())
        lines += ["", f"Also missed, each with its worst case's share: {listed}."]
    return "\n".join(lines) + "\n"


def write(text, page):
    before, after = _MARKED.split(page.read_text(encoding="utf-8"))
    page.write_text(before + text + after, encoding="utf-8")
