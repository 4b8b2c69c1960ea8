"""Gathers the licence of everything that the bundle ships."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from resources import FOLDER

type Licence = tuple[str, Path]


def dependencies(name: str = "descent-lab") -> set[str]:
    """What installing `name` brings with it, at any depth."""
    needs = map(Requirement, metadata.requires(name) or ())
    direct = {need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})}
    return direct.union(*map(dependencies, direct))


def _of_python() -> Iterator[Licence]:
    version = sysconfig.get_python_version()
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda-forge's, on Windows
        Path(f"/usr/share/doc/python{version}/copyright"),
    )
    yield f"Python {version}", next(place for place in places if place.exists())
    for name in sorted(dependencies() | {"pyinstaller"}, key=str.lower):
        for file in metadata.files(name) or ():
            if file.parts[0].endswith(".dist-info") and re.match("licen[cs]e|copying", file.name, re.I):
                yield f"{name} {metadata.version(name)}", Path(file.locate())


def _of_system(libraries: Iterable[Path]) -> Iterator[Licence]:
    """Debian and Ubuntu keep each library's licence under the name of its package."""
    if shutil.which("dpkg-query"):
        patterns = [f"*/{library.resolve().name}" for library in libraries]
        owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
        for package in sorted({line.partition(":")[0] for line in owners.splitlines()}):
            if (file := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, file


def crates() -> Iterator[str]:
    """The Rust code that is compiled into a wheel, as its bill of materials lists it."""
    for name in sorted(dependencies()):
        for file in metadata.files(name) or ():
            if "sboms" in file.parts and file.name.endswith(".cyclonedx.json"):
                for part in json.loads(file.read_text(encoding="utf-8")).get("components", ()):
                    terms = (
                        each.get("expression") or each["license"]["id"] for each in part.get("licenses", ())
                    )
                    by = f". By {part['author']}" if part.get("author") else ""
                    yield f"{part['name']} {part['version']}: {', '.join(terms)}{by}"


def in_full(system_libraries: Iterable[Path]) -> str:
    named = [(file.stem, file) for file in sorted((FOLDER / "bundle" / "licences").iterdir())]
    parts = [(FOLDER / "bundle" / "notices.txt").read_text(encoding="utf-8")]
    parts.append(
        "===== Rust crates. The MIT, BSD, Apache and Unicode licences stand in full below =====\n\n"
        + "\n".join(crates())
    )
    for title, file in (*named, *_of_python(), *_of_system(system_libraries)):
        parts.append(f"===== {title} =====\n\n{file.read_text(encoding='utf-8', errors='replace')}")
    return "\n\n".join(parts)
