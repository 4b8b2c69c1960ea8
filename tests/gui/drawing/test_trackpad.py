import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

PLACE = QPointF(150, 120)


@pytest.fixture
def panel(app):
    return app.widget("contour_panel")


def scroll(panel, pixels=(0, 0), angle=(0, 0), phase=Qt.ScrollPhase.ScrollUpdate):
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(PLACE, PLACE, QPoint(*pixels), QPoint(*angle), buttons, keys, phase, False)
    QApplication.sendEvent(panel.view.viewport(), event)


@pytest.mark.parametrize("phase", [Qt.ScrollPhase.ScrollBegin, Qt.ScrollPhase.NoScrollPhase])
def test_resting_fingers_leave_the_panel_following_the_run(panel, phase):
    scroll(panel, phase=phase)
    assert not panel.moved_by_user


def test_two_fingers_slide_the_picture_with_them(panel):
    before = panel.view.project(np.zeros(2))
    scroll(panel, pixels=(12, -20), angle=(24, -40))
    assert panel.view.project(np.zeros(2)) - before == pytest.approx((12, -20), abs=1)


def test_a_wheel_zooms(panel):
    before = np.ptp(panel.view.box, axis=1)
    scroll(panel, angle=(0, 120), phase=Qt.ScrollPhase.NoScrollPhase)
    assert (np.ptp(panel.view.box, axis=1) < 0.9 * before).all()


def test_a_pinch_zooms_about_the_fingers(panel):
    pixel, before = np.array(PLACE.toTuple()), np.ptp(panel.view.box, axis=1)
    under = panel.view.point_at(pixel)
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, PLACE, PLACE, PLACE, 0.25, QPointF())
    QApplication.sendEvent(panel.view.viewport(), pinch)
    assert before / np.ptp(panel.view.box, axis=1) == pytest.approx(1.25)
    assert panel.view.project(under) == pytest.approx(pixel, abs=6)  # the margin may change with its labels
