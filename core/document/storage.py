"""`.descent` files: a zip of one JSON document and its columns as raw numbers. See docs/file-format.md."""

import json
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import uuid4

import numpy as np

from core.arrays import Array
from core.data.table import MAX_ROWS, Column, Table
from core.document.document import Document
from core.model.objective import objective_of
from core.text.messages import Refusal, say

if TYPE_CHECKING:
    from cattrs import Converter

SUFFIX = ".descent"
FORMAT = 2
MAX_BYTES = 2**31
MAX_JSON_BYTES = 2**24
_MAIN, _HOME = "document.json", "home.json"
_BAD_ARCHIVE = (OSError, EOFError, zipfile.BadZipFile, zlib.error, RuntimeError)
_BAD_CONTENT = (LookupError, ValueError, TypeError, AttributeError, OverflowError)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a name to write to. Only a complete file takes the place of `path`."""
    target = path.resolve()
    draft = target.parent / f".{uuid4().hex}.part{target.suffix}"
    try:
        if target.exists():
            target.open("rb+").close()  # renaming would get round a file's being read-only
        try:
            draft.touch()
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(
            say("{file} could not be written: {cause}.", file=path, cause=error.strerror or error)
        ) from error


def stamp(path: Path) -> tuple[int, ...] | None:
    """Changes whenever the file is written; None if it is gone."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


class Home(NamedTuple):
    """The file that a spare copy holds changes to, and its stamp when it was last read or written."""

    path: Path
    stamp: tuple[int, ...] | None


def home_of(copy: Path) -> Home | None:
    damage: tuple[type[Exception], ...] = (*_BAD_ARCHIVE, *_BAD_CONTENT)
    try:
        with zipfile.ZipFile(copy) as archive:
            path, stamped = json.loads(archive.read(_HOME))
        return Home(Path(path), stamped and tuple(stamped))
    except damage:
        return None


def is_among(target: Path, files: Iterable[Path]) -> bool:
    """Under any of its names."""
    return os.path.exists(target) and any(os.path.exists(file) and file.samefile(target) for file in files)


def spare_the_data(target: Path, tables: Iterable[Path]) -> None:
    """The guard on all that is written: never over a table that is being read."""
    if is_among(target, tables):
        raise Refusal(say("{file} holds the data. Choose another name.", file=target))


def _converter() -> Converter:
    from cattrs import Converter

    return Converter(detailed_validation=False, forbid_extra_keys=True)


def save(document: Document, path: Path, home: Home | None = None) -> None:
    tables: dict[Table, int] = {}
    arrays: dict[int, tuple[str, Array]] = {}

    def described(column: Column) -> dict[str, Any]:
        member, _ = arrays.setdefault(id(column.values), (f"columns/{len(arrays)}", column.values))
        return {
            "name": column.name,
            "values": member,
            "first_date": column.first_date and column.first_date.isoformat(),
        }

    converter = _converter()
    converter.register_unstructure_hook(Table, lambda table: tables.setdefault(table, len(tables)))
    content = {"format": FORMAT, "document": converter.unstructure(document)}
    content["tables"] = [
        {"name": table.name, "columns": [*map(described, table.columns)]} for table in tables
    ]
    text = json.dumps(content, indent=1, allow_nan=False, default=np.generic.item)
    if (
        len(text) > MAX_JSON_BYTES
        or len(text) + sum(values.nbytes for _, values in arrays.values()) > MAX_BYTES
    ):
        raise Refusal(
            say("This is too large to save: the limits are 2 GB of data and 16 MB of settings and text.")
        )
    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr(_MAIN, text, zipfile.ZIP_DEFLATED)
        if home:
            archive.writestr(_HOME, json.dumps([str(home.path.absolute()), home.stamp]))
        for member, values in arrays.values():
            archive.writestr(member, values.astype("<f8", copy=False).tobytes())


def load(path: Path) -> Document:
    from cattrs.errors import ForbiddenExtraKeysError

    damage: tuple[type[Exception], ...] = (*_BAD_ARCHIVE, *_BAD_CONTENT, ForbiddenExtraKeysError)
    try:
        with zipfile.ZipFile(path) as archive:
            document = _read(archive, path.name)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise Refusal(say("{file} could not be opened: {cause}.", file=path, cause=error.strerror)) from error
    except damage as error:
        raise Refusal(say("{file} is damaged, or is not a Descent Lab file.", file=path.name)) from error
    solved = (scene.question.solved for scene in document.scenes if scene.question)
    for each in (*(scene.document for scene in document.scenes), *filter(None, solved), document):
        objective_of(each.problem)  # refuses now what could not be shown later
    return document


def _read(archive: zipfile.ZipFile, name: str) -> Document:
    members = archive.infolist()
    if (
        sum(member.file_size for member in members) > MAX_BYTES
        or archive.getinfo(_MAIN).file_size > MAX_JSON_BYTES
    ):
        raise Refusal(
            say("{file} is too large: the limits are 2 GB of data and 16 MB of settings and text.", file=name)
        )
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise ValueError("unknown compression")

    def unpacked(member: str) -> bytes:
        with archive.open(member) as stream:
            return stream.read(archive.getinfo(member).file_size + 1)

    content = json.loads(unpacked(_MAIN))
    if content["format"] > FORMAT:
        raise Refusal(say("{file} was saved by a newer Descent Lab. Update the app to open it.", file=name))
    arrays: dict[str, Array] = {}

    def column(about: dict[str, Any]) -> Column:
        member, first = about["values"], about["first_date"]
        if member not in arrays:
            arrays[member] = np.frombuffer(unpacked(member), "<f8")
        return Column(
            str(about["name"]), arrays[member], None if first is None else date.fromisoformat(first)
        )

    tables = [Table(str(about["name"]), tuple(map(column, about["columns"]))) for about in content["tables"]]
    for table in tables:
        if table.rows > MAX_ROWS or any(len(column.values) != table.rows for column in table.columns):
            raise ValueError("uneven columns")
    converter = _converter()
    converter.register_structure_hook(Table, lambda index, _: tables[index])
    return converter.structure(content["document"], Document)
