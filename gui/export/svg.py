"""Makes Qt's SVG fit to be edited, and to be read on a machine with other fonts."""

import re
import unicodedata
from xml.etree import ElementTree

from PySide6.QtGui import QFontMetricsF

from gui.appearance.theme import Theme

_SVG = "http://www.w3.org/2000/svg"
_GROUP, _TEXT = f"{{{_SVG}}}g", f"{{{_SVG}}}text"


def tidied(svg: str, theme: Theme) -> bytes:
    ElementTree.register_namespace("", _SVG)
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    root = ElementTree.fromstring(re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", svg))
    _join_labels(root, theme)
    for text in root.iter(_TEXT):
        text.set("font-family", f"'{text.attrib['font-family'].split(',')[0]}',sans-serif")
    for group in reversed(list(root.iter(_GROUP))):
        group.attrib = {name: value for name, value in group.items() if not name.startswith("font-")}
        group[:] = [child for child in group if child.tag != _GROUP or len(child)]
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def _join_labels(root: ElementTree.Element, theme: Theme) -> None:
    """Qt places each alphabet's stretch of a label on its own, which leaves gaps in any other font."""
    label, label_style, end = None, None, 0.0
    for group in root.iter(_GROUP):
        for text in group.findall(_TEXT):
            words, x = text.text or "", float(text.attrib["x"])
            style = (group.get("transform"), text.attrib | {"x": ""})
            leftwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in words)
            if label is not None and style == label_style and abs(x - end) < 1.5 and not leftwards:
                label.text = (label.text or "") + words
                group.remove(text)
            else:
                label, label_style = text, style
            font = theme.font(float(text.attrib["font-size"]), text.get("font-weight") == "700")
            end = x + QFontMetricsF(font).horizontalAdvance(words)
