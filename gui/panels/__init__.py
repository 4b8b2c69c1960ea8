"""Every panel, in the order that they take their places. A new panel is one file and one entry here."""

from gui.panels.apart import ApartPanel
from gui.panels.base import Panel
from gui.panels.bowl import BowlPanel
from gui.panels.contour import ContourPanel
from gui.panels.curve import CurvePanel
from gui.panels.data import DataPanel
from gui.panels.degree import DegreePanel
from gui.panels.flow import FlowPanel
from gui.panels.matrix import MatrixPanel
from gui.panels.orders import OrdersPanel
from gui.panels.parameters import ParametersPanel
from gui.panels.plane import PlanePanel
from gui.panels.runs import RunsPanel
from gui.panels.scaling import RawPanel, ScaledPanel
from gui.panels.slice import CrossPanel, SlicePanel
from gui.panels.step import StepPanel
from gui.panels.table import TablePanel

PANELS: dict[str, type[Panel]] = {
    panel.name: panel
    for panel in (
        ApartPanel,
        DataPanel,
        RawPanel,
        ScaledPanel,
        ContourPanel,
        BowlPanel,
        SlicePanel,
        CrossPanel,
        CurvePanel,
        StepPanel,
        PlanePanel,
        DegreePanel,
        ParametersPanel,
        MatrixPanel,
        RunsPanel,
        TablePanel,
        FlowPanel,
        OrdersPanel,
    )
}
