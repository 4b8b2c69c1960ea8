"""Formats that are not read, known by their first bytes, with a command that turns each into CSV."""

import re

from core.text.messages import Refusal, say

_PANDAS = 'pandas.read_{}(FILE).to_csv("data.csv")'
_FORMATS = (
    (rb"MATLAB \d\.\d MAT-file|Octave-1-[LB]", "MATLAB/Octave", 'load FILE; csvwrite("data.csv", [X y])'),
    (
        rb"(?s)PK\x03\x04.{26}[^\0/]{1,200}?\.npy",
        "NumPy npz",
        'numpy.save("data.npy", numpy.load(FILE)[NAME])',
    ),
    (rb"\x89HDF", "HDF5", _PANDAS.format("hdf")),
    (rb"PAR1\x15", "Parquet", _PANDAS.format("parquet")),
    (rb"ARROW1\0", "Feather", _PANDAS.format("feather")),
    (rb"\$FL[23]@", "SPSS", _PANDAS.format("spss")),
    (rb"<stata_dta>", "Stata", _PANDAS.format("stata")),
    (rb"\x80(?:[\x04\x05]\x95|[\x02\x03][c\]}(])", "Python pickle", _PANDAS.format("pickle")),
    (rb"\x1f\x8b\x08", "gzip", "gunzip FILE"),
)


def refuse_foreign(sample: bytes, name: str) -> None:
    for start, title, command in _FORMATS:
        if re.match(start, sample):
            raise Refusal(
                say(
                    "{name} is in the {format} format, which is not read. Convert it first: {command}",
                    name=name,
                    format=title,
                    command=command,
                )
            )
