"""Cuts the two fallback fonts from Debian's fonts-noto-cjk and fonts-dejavu-core. Needs fonttools.

python -m resources.fonts.subset NotoSansCJK-Regular.ttc DejaVuSans.ttf
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

_SIMPLIFIED = 2  # its place in the collection
_CHINESE = ((0x3000, 0x303F), (0x3380, 0x33DD), (0x4E00, 0x9FA5), (0xFF01, 0xFF5E), (0xFFE0, 0xFFE6))
# Latin to Greek; modifier letters; punctuation to mathematical operators; shapes; dingbats
_SYMBOLS = ((0x20, 0x3FF), (0x1D2C, 0x1DBF), (0x2000, 0x23FF), (0x25A0, 0x25FF), (0x2713, 0x275A))
_STRAYS = "ⱼ฿★☆⟨⟩⟵⟶"


def _within(spans: Iterable[tuple[int, int]]) -> list[int]:
    return [code for first, last in spans for code in range(first, last + 1)]


def _cut(font: TTFont, codes: list[int], family: str, file: str) -> None:
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "mark"], name_IDs=[0, 2, 5, 13, 14]))
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    # A changed font takes a name of its own.
    for number, name in ((1, family), (3, family), (4, family), (6, family.replace(" ", ""))):
        font["name"].setName(name, number, 3, 1, 0x409)
    if "CFF " in font:
        font["CFF "].cff.fontNames = [family.replace(" ", "")]
    font.save(Path(__file__).with_name(file))


def main(noto: str, dejavu: str) -> None:
    chinese = TTFont(noto, fontNumber=_SIMPLIFIED)
    # Noto's lines are a quarter taller than a Latin font's, and would push Chinese labels out of their rows.
    chinese["hhea"].ascent = chinese["OS/2"].usWinAscent = 920
    chinese["hhea"].descent, chinese["OS/2"].usWinDescent = -230, 230
    _cut(chinese, _within(_CHINESE), "Descent Lab Chinese", "chinese.otf")
    _cut(TTFont(dejavu), [*_within(_SYMBOLS), *map(ord, _STRAYS)], "Descent Lab Symbols", "symbols.ttf")


if __name__ == "__main__":
    main(*sys.argv[1:])
