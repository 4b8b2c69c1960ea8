"""The encodings that are offered when names look garbled."""

from core.text.messages import say

ENCODINGS = {
    "utf-8": say("Unicode (UTF-8)"),
    "utf-16": say("Unicode (UTF-16)"),
    "gb18030": say("Chinese (GBK)"),
    "big5": say("Chinese (Big5)"),
    "shift_jis": say("Japanese (Shift JIS)"),
    "cp1252": say("Western (1252)"),
    "cp1251": say("Cyrillic (1251)"),
}
