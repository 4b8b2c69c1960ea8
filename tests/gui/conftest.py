from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QSettings, QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gui.app import launch
from gui.state.preferences import Preferences
from tests.gui.driver import Driver


@pytest.fixture
def own_folders(qapp, tmp_path, monkeypatch):
    """Keeps the tests away from the settings and the spare copies of whoever runs them."""
    qapp.restoreOverrideCursor()  # of a test that ended while presenting
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "data"))
    Preferences().keep("language", "en")


@pytest.fixture
def start_app(qtbot, own_folders):
    """Starts the real window, as often as a test likes."""
    launch.application()
    drivers = []

    def start(*paths, size=(1280, 720)):
        drivers.append(Driver(qtbot, launch.start(paths), size))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.session.stop()
        driver.window.files.worker.cancel()
        driver.window.hide()
        driver.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(start_app):
    return start_app()


@pytest.fixture
def answers(monkeypatch):
    """What the user will say to each question in a box; being asked with no answer left is an error."""
    waiting = []
    monkeypatch.setattr(QMessageBox, "exec", lambda _: waiting.pop(0))
    return waiting


@pytest.fixture
def table(tmp_path):
    """A file of three rows on y = 1 + 2x."""
    (tmp_path / "line.csv").write_text("x,y\n1,3\n2,5\n3,7\n")
    return tmp_path / "line.csv"


@pytest.fixture
def out(tmp_path, monkeypatch):
    """The folder to which the file dialog saves, under the name that it offers."""
    (folder := tmp_path / "out").mkdir()
    monkeypatch.setattr(QFileDialog, "exec", lambda _: 1)
    offered = QFileDialog.selectedFiles
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda box: [str(folder / Path(offered(box)[0]).name)])
    return folder
