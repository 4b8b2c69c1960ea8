"""A small editor for Python: colours, line numbers and indentation."""

import re

from pygments.token import Comment, Keyword, Name, Number, Operator, String
from PySide6.QtCore import QMimeData, QRect, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QSyntaxHighlighter,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit, QWidget

from gui.appearance.theme import Theme, colour

_INDENT = "    "
_QUOTES = ("", '"""', "'''")  # a line's state is the place here of the string that it leaves open
_Move, _Key = QTextCursor.MoveOperation, Qt.Key


def fixed_font(theme: Theme, size: int = 13) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setFamilies(
        ["Consolas", "Menlo", "DejaVu Sans Mono", *font.families(), *QApplication.font().families()]
    )
    font.setPixelSize(theme.size(size))
    return font


def _is_a(kind: tuple[str, ...], family: tuple[str, ...]) -> bool:
    return kind[: len(family)] == family


class _Colours(QSyntaxHighlighter):
    def __init__(self, text: QTextDocument, theme: Theme) -> None:
        super().__init__(text)
        from pygments.lexers.python import PythonLexer  # on first use, so that the window opens sooner

        self._lexer = PythonLexer()
        self._inks = {
            Comment: theme.muted,
            Keyword: theme.pin(0),
            Operator.Word: theme.pin(0),
            Name.Function: theme.data,
            Name.Builtin: theme.pin(2),
            Number: theme.caution,
            String: theme.best,
        }

    def highlightBlock(self, text: str) -> None:
        opening = quotes = _QUOTES[max(self.previousBlockState(), 0)]
        place = -len(opening)
        for _, kind, piece in self._lexer.get_tokens_unprocessed(opening + text):
            width = len(piece.encode("utf-16-le", "surrogatepass")) // 2  # as Qt counts
            if ink := next((ink for family, ink in self._inks.items() if _is_a(kind, family)), ""):
                self.setFormat(max(place, 0), width + min(place, 0), colour(ink))
            if place >= 0 and _is_a(kind, String) and piece in _QUOTES:
                quotes = "" if quotes else piece
            elif place < 0 < place + width and kind is String.Doc:
                quotes = ""
            place += width
        self.setCurrentBlockState(_QUOTES.index(quotes))


class _Margin(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.editor = editor

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, theme = self.editor, self.editor.theme
        with QPainter(self) as painter:
            painter.setFont(fixed_font(theme, 11))
            block, height = editor.firstVisibleBlock(), editor.fontMetrics().height()
            while block.isValid():
                top = round(editor.blockBoundingGeometry(block).translated(editor.contentOffset()).top())
                if top > self.height():
                    break
                line = block.blockNumber() + 1
                painter.setPen(colour(theme.danger if line in editor.marked else theme.muted))
                right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(QRect(0, top, self.width() - 4, height), right, str(line))
                block = block.next()


class Editor(QPlainTextEdit):
    submitted = Signal()  # Ctrl+Enter

    def __init__(self, theme: Theme) -> None:
        super().__init__(lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.theme = theme
        self.marked: list[int] = []
        self.setFont(fixed_font(theme))
        self.setAcceptDrops(False)
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(_INDENT))
        self._colours, self._margin = _Colours(self.document(), theme), _Margin(self)
        self.blockCountChanged.connect(self._fit_the_margin)
        self.updateRequest.connect(self._repaint_the_margin)

    @property
    def text(self) -> str:
        return self.toPlainText()

    def replace_text(self, text: str) -> None:
        """As one step of undo, and with the view where it was."""
        if not self.text:
            self.setPlainText(text)
            return
        cursor, top, place = self.textCursor(), self.verticalScrollBar().value(), self.textCursor().position()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        cursor.setPosition(min(place, cursor.position()))
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(top)

    def mark(self, lines: list[int]) -> None:
        """Those that hold an error."""
        self.marked, bands = lines, []
        for line in lines:
            band = QTextEdit.ExtraSelection()
            band.cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
            band.format.setBackground(colour(self.theme.danger, 0.16))
            band.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            bands.append(band)
        self.setExtraSelections(bands)
        self._margin.update()

    def go_to(self, line: int) -> None:
        cursor = QTextCursor(self.document().findBlockByNumber(min(line, self.blockCount()) - 1))
        cursor.movePosition(_Move.Right, n=len(_indentation(cursor.block().text())))
        self.setTextCursor(cursor)

    def _repaint_the_margin(self) -> None:
        self._margin.update()

    def _fit_the_margin(self) -> None:
        width = self.fontMetrics().horizontalAdvance("0" * max(len(str(self.blockCount())), 2)) + 8
        self.setViewportMargins(width, 0, 0, 0)
        inside = self.contentsRect()
        self._margin.setGeometry(inside.left(), inside.top(), width, inside.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_the_margin()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(source.text().replace("\t", _INDENT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        before = cursor.block().text()[: cursor.positionInBlock()]
        if (
            key in (_Key.Key_Return, _Key.Key_Enter)
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self.submitted.emit()
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self.insertPlainText("\n" + _next_indentation(before))
            self.ensureCursorVisible()
        elif key == _Key.Key_Escape:  # Tab indents, so this is the way out by keyboard
            QWidget.focusNextPrevChild(self, True)
        elif key == _Key.Key_Tab and not cursor.hasSelection():
            self.insertPlainText(_INDENT[len(before) % len(_INDENT) :])
        elif key in (_Key.Key_Tab, _Key.Key_Backtab):
            self._shift_lines(key == _Key.Key_Tab)
        elif key == _Key.Key_Backspace and before and not before.strip(" ") and not cursor.hasSelection():
            cursor.movePosition(
                _Move.Left, QTextCursor.MoveMode.KeepAnchor, (len(before) - 1) % len(_INDENT) + 1
            )
            cursor.removeSelectedText()
        else:
            super().keyPressEvent(event)

    def _shift_lines(self, inwards: bool) -> None:
        cursor, text = self.textCursor(), self.document()
        first, last = cursor.selectionStart(), max(cursor.selectionEnd() - 1, cursor.selectionStart())
        cursor.beginEditBlock()
        for number in range(text.findBlock(first).blockNumber(), text.findBlock(last).blockNumber() + 1):
            line = QTextCursor(block := text.findBlockByNumber(number))
            spare = 0 if inwards else min(len(_indentation(block.text())), len(_INDENT))
            line.movePosition(_Move.Right, QTextCursor.MoveMode.KeepAnchor, spare)
            line.insertText(_INDENT if inwards else "")
        cursor.endEditBlock()


def _indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _next_indentation(line: str) -> str:
    if line.partition("#")[0].rstrip().endswith(":"):
        return _indentation(line) + _INDENT
    ends_a_block = re.match(r"\s*(return|break|continue|pass)\b", line)
    return _indentation(line).removesuffix(_INDENT) if ends_a_block else _indentation(line)
