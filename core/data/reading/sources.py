"""Where a table comes from: a file, or a paste."""

import io
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from core.data.reading.arrays import read_array
from core.data.reading.foreign import refuse_foreign
from core.data.reading.limits import MAX_HEADER_ROW, check_bytes
from core.data.reading.options import Progress, Reading, ReadOptions
from core.data.reading.text import read_lines
from core.text.messages import Refusal, say

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
# A zip, a compound file, and the bare records of Excel 2, 3 and 4.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\t\0\x04\0", b"\t\x02\x06\0", b"\t\x04\x06\0")
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " "}
_SAMPLE = 200_000  # bytes
_AUTOMATIC = ReadOptions()


def read_file(path: Path, options: ReadOptions = _AUTOMATIC, progress: Progress = lambda _: None) -> Reading:
    options, progress = _checked(options), _rising(progress)
    try:
        with _open(path) as file:
            sample = file.read(_SAMPLE)
            file.seek(0)
            refuse_foreign(sample, path.name)
            if sample.startswith(b"\x93NUMPY"):
                return read_array(path, options, progress)
            if sample.startswith(_WORKBOOKS):
                from core.data.reading.workbook import read_workbook

                return read_workbook(file, path.name, options, progress)
            encoding = options.encoding or _encoding(sample, path.name)
            return _read_bytes(file, path.name, encoding, options, progress)
    except OSError as error:
        if error.errno is None:  # not the system's, so it comes from `progress`
            raise
        raise Refusal(
            say("{path} cannot be read: {reason}.", path=str(path), reason=error.strerror)
        ) from None


def read_text(
    text: str, name: str, options: ReadOptions = _AUTOMATIC, progress: Progress = lambda _: None
) -> Reading:
    check_bytes(len(text))
    file = io.BytesIO(text.encode(errors="replace"))
    return _read_bytes(file, name, "utf-8", _checked(options), _rising(progress))


def _rising(progress: Progress) -> Progress:
    most = 0.0

    def report(done: float) -> None:
        nonlocal most
        most = max(most, done)
        progress(most)

    return report


def _checked(options: ReadOptions) -> ReadOptions:
    separator = options.separator
    if separator is not None:
        separator = _SEPARATOR_NAMES.get(separator.lower(), separator)
        if len(separator) != 1 or separator in '"\r\n\0':
            raise Refusal(say("The separator must be one character, “tab” or “space”, and not a quote."))
    if options.decimal not in (None, ".", ","):
        raise Refusal(say("The decimal mark must be a point or a comma."))
    if not 0 <= (options.header_row or 0) <= MAX_HEADER_ROW:
        raise Refusal(
            say(
                "The header row must be a line from 1 to {limit:,}, or 0 for no header.", limit=MAX_HEADER_ROW
            )
        )
    return replace(options, separator=separator)


def _open(path: Path) -> BinaryIO:
    if not path.exists():
        raise Refusal(say("There is no file {path}.", path=str(path)))
    if path.is_dir():
        raise Refusal(say("{path} is a folder, not a file.", path=str(path)))
    if not path.is_file():
        raise Refusal(say("{path} is a device or a pipe, not a file.", path=str(path)))
    check_bytes(path.stat().st_size)
    return path.open("rb")


def whole_text(path: Path, most_bytes: int) -> str:
    """A whole file that is no table, such as code or what it printed."""
    try:
        with _open(path) as file:
            return decoded(file.read(most_bytes + 1), path.name, most_bytes)
    except OSError as error:
        raise Refusal(say("{file} could not be opened: {cause}.", file=path, cause=error.strerror)) from error


def decoded(content: bytes, name: str, most_bytes: int) -> str:
    if len(content) > most_bytes:
        raise Refusal(
            say("{file} is too large: the limit is {most} MB.", file=name, most=most_bytes // 10**6)
        )
    if not (encoding := _detected(content)):
        raise Refusal(say("{file} is not text.", file=name))
    return io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace").read()


def _detected(sample: bytes) -> str | None:
    import chardet

    return chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)["encoding"]


def _encoding(sample: bytes, name: str) -> str:
    if not (encoding := _detected(sample)):
        raise Refusal(
            say(
                "{name} is a binary file, not a table. If it is text, name its encoding with --encoding.",
                name=name,
            )
        )
    return encoding


def _read_bytes(
    file: BinaryIO, name: str, encoding: str, options: ReadOptions, progress: Progress
) -> Reading:
    try:
        stream = io.TextIOWrapper(file, encoding, errors="replace")
    except LookupError, ValueError:
        raise Refusal(say("“{encoding}” is not a known text encoding.", encoding=encoding)) from None
    try:
        with stream:
            return read_lines(stream, name, replace(options, encoding=encoding), progress)
    except UnicodeError:
        raise Refusal(
            say("{name} is not in the encoding “{encoding}”.", name=name, encoding=encoding)
        ) from None
