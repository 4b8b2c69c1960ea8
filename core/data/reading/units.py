"""Units and currencies, as small codes that a grid can hold for every cell. 0 is a bare number."""

import re
import zlib

import numpy as np
from numpy.typing import NDArray

from core.arrays import Mask

type Units = NDArray[np.uint16]

CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥￥₹₩₽₺₪฿]|USD|EUR|GBP|CNY|RMB|CHF|JPY)"
_SIGNS = {"USD": "$", "US$": "$", "EUR": "€", "GBP": "£", "CNY": "¥", "RMB": "¥", "￥": "¥"}
_MONEY = 0x8000  # codes from here up stand for a currency with no other unit
_MOST_UNITS = 2  # that one quantity is likely to be written in
# Capitals mean nothing in these, unlike in mW and MW, or nm and Nm.
_ANY_CASE = re.compile(
    r"(?:kg|km|cm|lb|oz|ft|kwh?|k?hz|mph|kcal|hr|yr|sec|min|gram|mile|hour|day|week|month|year)s?",
    re.IGNORECASE,
)


def unit_code(unit: str, currency: str = "") -> int:
    if _ANY_CASE.fullmatch(unit):
        unit = unit.lower()
    if len(unit) > 2:
        unit = unit.removesuffix("s")  # "1 year" and "2 years", but not "m" and "ms"
    text = _SIGNS.get(currency, currency) + unit
    if not text:
        return 0
    checksum = 1 + zlib.crc32(text.encode()) % (_MONEY - 1)
    return checksum if unit else _MONEY + checksum


def has_unit(units: Units) -> Mask:
    return (units > 0) & (units < _MONEY)


def in_usual_unit(units: Units) -> Mask:
    """Accounts often give the currency on a few lines only, so bare numbers count as the commonest one."""
    money = units >= _MONEY
    if money.any():
        units = np.where(units == 0, _commonest(units[money]), units)
    return np.asarray(units == _commonest(units))


def are_labels(units: Units) -> bool:
    """Such as the classes 1A, 1B and 2C: no ending prevails, and they are letters, or too many for units."""
    endings = set(np.unique(units[has_unit(units)]).tolist())
    if not endings or 2 * np.count_nonzero(in_usual_unit(units)) > len(units):
        return False
    return len(endings) > _MOST_UNITS or endings <= set(map(unit_code, "ABCDEFabcdef"))


def _commonest(units: Units) -> int:
    """Of two that are as common, the one that comes first."""
    return int(units[np.bincount(units)[units].argmax()])
