"""Random tables, each written in one of the many ways that people save them."""

import csv
import io
from dataclasses import dataclass

import numpy as np

NAMES = ["size", "price", "面积", "Größe", "x1", "rate_2", "y"]
LABELS = ["Ann", "New York", "北京", "O'Neil", "B12", "Rio de Janeiro"]


@dataclass(frozen=True)
class Spelling:
    text: str
    separator: str
    decimal: str
    names: list
    values: np.ndarray  # a row for each numeric column


def number_writer(random, separator, decimal):
    """A way to write one column, and the decimal places that it keeps."""
    # Between commas, "1,234" and "1.234" both follow the decimal point by rule.
    places = random.choice([1, 2, 6] if separator == decimal else [0, 1, 2, 3, 6])
    groups = ["", "", {".": ",", ",": "."}[decimal], "'"]
    group = random.choice(groups if separator == " " else [*groups, " ", "\xa0"])
    form = random.choice(["{}", "{}", "{}", "${}", "{}€", "{}%"])
    negative = random.choice(["-{}", "-{}", "−{}", "({})"])

    def write(value):
        digits = f"{abs(value):,.{places}f}".translate({ord(","): group, ord("."): decimal})
        return (negative if value < 0 else "{}").format(form.format(digits))

    return write, places


def spell(random, rows):
    separator = random.choice(",,;\t| ")
    decimal = random.choice("..,")
    width = random.randint(2, 4)
    values, columns = np.empty((width, rows)), []
    for place in range(width):
        write, places = number_writer(random, separator, decimal)
        scale, low = 10 ** random.randint(1, 7), random.choice([0, -1])
        values[place] = [round(random.uniform(low, 1) * scale, places) for _ in range(rows)]
        columns.append([write(value) for value in values[place]])
    if random.random() < 0.4:
        place, row = random.randrange(width), random.randrange(1, rows - 1)
        values[place, row], columns[place][row] = np.nan, random.choice(["NA", "NaN", "", "#N/A"])
    header = random.random() < 0.8
    names = random.sample(NAMES, width) if header else [""] * width
    lines = [list(row) for row in zip(*columns, strict=True)]
    top = [names] if header else []
    if random.random() < 0.4:
        lines = [[random.choice(LABELS), *line] for line in lines]
        top = [["name", *line] for line in top]
        if random.random() < 0.5:
            lines.append(["Total", *columns_total(values)])
    lines = joined(top + lines, separator, random)
    if random.random() < 0.3:
        lines.insert(random.randint(2, rows), "")
    if random.random() < 0.4:
        title = "Survey of 2020, part 2" if header else "Survey 7 of 2020"  # else it would do for a header
        lines[:0] = random.choice([[title, ""], ["# made by hand", "Rows: 12", "", ""]])
    if random.random() < 0.3:
        lines += ["", random.choice(["Source: table 3, page 12", "注：单位为元"])]
    end = random.choice(["\n", "\r\n", "\r"])
    return Spelling(end.join(lines) + end * random.randint(0, 2), separator, decimal, names, values)


def columns_total(values):
    return [f"{total:.0f}" for total in np.nansum(values, axis=1)]


def joined(rows, separator, random):
    if separator == " ":
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        pad = random.choice([str.ljust, str.rjust])
        return ["  ".join(map(pad, row, widths, strict=True)) for row in rows]
    out = io.StringIO()
    csv.writer(out, delimiter=separator, quoting=random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])).writerows(
        rows
    )
    return out.getvalue().splitlines()
