"""Brings the Chinese catalogues up to date, compiles them, and lists what is still to translate.

  python -m resources.tools.translations
  python -m resources.tools.translations "Step {k}" "第 {k} 步" ...    also records these translations

The catalogues are Qt's .ts files, so pyside6-linguist can edit them too.
"""

import ast
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from core import lessons
from core.document.examples import catalogue
from core.text.messages import built_in_text
from gui.appearance.language import CONTEXT
from resources import FOLDER

LANGUAGE = "zh_CN"
INTERFACE = FOLDER / "translations" / f"{LANGUAGE}.ts"
LESSONS = FOLDER / "translations" / f"lessons_{LANGUAGE}.ts"
COMPILED = INTERFACE.with_suffix(".qm")
_CALLS = ("say", "tr", "words.say", "language.tr")


def literals(source: str, name: str) -> Iterator[str]:
    """The template of each say() and tr(). One that is worked out at run time could never be translated."""
    for node in ast.walk(ast.parse(source, name)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in _CALLS:
            match node.args:
                case [ast.Constant(value=str(template))]:
                    yield template
                case _:
                    raise ValueError(f"{name}:{node.lineno}: the template must be one literal")


def _of_examples() -> Iterator[str]:
    for entry in catalogue().values():
        texts = [entry["title"], entry.get("credit"), *(about["name"] for about in entry.get("columns", ()))]
        yield from (built_in_text(text).template for text in texts if text)


def wanted() -> dict[Path, set[str]]:
    """The templates of each catalogue. One that both use is translated once, with the interface."""
    interface = set(_of_examples())
    for package in ("core", "gui"):
        for path in (FOLDER.parent / package).rglob("*.py"):
            interface.update(literals(path.read_text(encoding="utf-8"), str(path)))
    return {INTERFACE: interface, LESSONS: set(lessons.templates()) - interface}


def read(path: Path) -> dict[str, str]:
    """Each template's translation; empty while it is unfinished."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        if message.find("translation[@type]") is None
        else ""
        for message in ElementTree.parse(path).iter("message")
    }


def _write(entries: Mapping[str, str], path: Path) -> None:
    root = ElementTree.Element("TS", version="2.1", language=LANGUAGE, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for template, text in sorted(entries.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = template
        ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def _run(tool: str, *words: object) -> None:
    program = sys.executable, "-c", f"from PySide6.scripts.pyside_tool import {tool}; {tool}()"
    subprocess.run([str(word) for word in (*program, "-silent", *words)], check=True)


def merge(templates: Iterable[str], path: Path, given: Mapping[str, str]) -> None:
    """Adds the new templates, drops those no longer used, and records the given translations."""
    with TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        _write(dict.fromkeys(templates, ""), found)
        _write((read(path) if path.exists() else {}) | dict(given), path)
        _run(
            "lupdate",
            "-no-obsolete",
            "-locations",
            "none",
            "-disable-heuristic",
            "similartext",
            found,
            "-ts",
            path,
        )


def compile_to(path: Path) -> None:
    _run("lrelease", "-nounfinished", INTERFACE, LESSONS, "-qm", path)


def update(given: Mapping[str, str]) -> list[str]:
    """Returns the templates that still have no translation."""
    catalogues = wanted()
    if unknown := set(given).difference(*catalogues.values()):
        raise ValueError(f"nothing says {sorted(unknown)}")
    for path, templates in catalogues.items():
        merge(templates, path, {template: given[template] for template in templates.intersection(given)})
    compile_to(COMPILED)
    return [template for path in catalogues for template, text in read(path).items() if not text]


def main(words: list[str]) -> None:
    try:
        if len(words) % 2:
            raise ValueError("give each English template with its translation")
        missing = update(dict(zip(words[::2], words[1::2], strict=True)))
    except ValueError as error:
        sys.exit(str(error))
    print(*map(repr, missing), f"{len(missing)} to translate", sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
