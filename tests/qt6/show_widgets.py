"""Shows the widgets that need nothing of QGIS's GUI on the real PyQt6, and uses them.

The state behind them is the real one, on this QGIS and its Qt 5: the two Qts share the process.
Any error ends it with a traceback.
"""

import importlib.util
import os
import sys
import traceback
from pathlib import Path

import numpy as np
import qgis.PyQt

from spectravox.algorithms.bridge import resources
from spectravox.tools.host import start_qgis
from support.panel import HeadlessPanel
from support.runs import Study


def switch_to_qt6():
    """QGIS's own `qgis.PyQt`, filled in as its build would for Qt 6."""
    for name in [name for name in sys.modules if name.startswith("PyQt5")]:
        del sys.modules[name]  # or vispy would refuse
    for name in ("QtCore", "QtGui", "QtWidgets", "QtTest"):
        source = Path(qgis.PyQt.__file__).with_name(f"{name}.py").read_text()
        spec = importlib.util.spec_from_loader(f"qgis.PyQt.{name}", None)
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        exec(source.replace("PyQt5", "PyQt6").replace("5 == 6", "True"), vars(module))
    del sys.modules["spectravox.plugin.state.qt_versions"]


def fail(_, error, __):
    traceback.print_exception(error)
    os._exit(1)


sys.excepthook = fail
folder = Path(sys.argv[1])
start_qgis(folder / "home")
panel = HeadlessPanel(Study(folder))
panel.open_study()
panel.state.suspects.wanted.set(True)
panel.change(show_points=True, show_means=True, show_ellipsoids=True, decision="maxlike")
panel.rest()
state, water = panel.state, panel.class_colour("water")
import qgis.gui  # noqa: E402 - while Qt 5 is at hand

switch_to_qt6()
os.environ.pop("QT_PLUGIN_PATH", None)
os.environ["QT_QPA_PLATFORM"] = "xcb"

from PyQt6.QtCore import QCoreApplication, QPoint, Qt, QTranslator  # noqa: E402
from PyQt6.QtGui import QColor, QImage, QSurfaceFormat, QUndoStack  # noqa: E402
from PyQt6.QtTest import QTest  # noqa: E402
from PyQt6.QtWidgets import QApplication, QTreeWidget, QWidget  # noqa: E402

from spectravox.plugin.labelling.buttons import KeyButton  # noqa: E402
from spectravox.plugin.labelling.keys import Keys, class_keys  # noqa: E402
from spectravox.plugin.panel.axes_picker import AxesOptions, axes_box  # noqa: E402
from spectravox.plugin.panel.class_list import ClassList  # noqa: E402
from spectravox.plugin.panel.controls import column, percent_slider, row  # noqa: E402
from spectravox.plugin.panel.pair_list import PairList  # noqa: E402
from spectravox.plugin.panel.signature_plot import SignaturePlot  # noqa: E402
from spectravox.plugin.panel.status import Status  # noqa: E402
from spectravox.plugin.panel.suspect_list import SuspectList  # noqa: E402
from spectravox.plugin.panel.view2d import View2D  # noqa: E402
from spectravox.plugin.panel.view3d import View3D  # noqa: E402
from spectravox.plugin.state.qt_versions import QUndoCommand  # noqa: E402

# As QGIS's main.cpp has them.
default = QSurfaceFormat()
default.setVersion(4, 3)
default.setProfile(QSurfaceFormat.OpenGLContextProfile.CompatibilityProfile)
default.setSamples(4)
QSurfaceFormat.setDefaultFormat(default)
QApplication.setAttribute(Qt.ApplicationAttribute.AA_ShareOpenGLContexts)
application = QApplication([])


def settle():
    panel.settle()
    QTest.qWait(30)


def water_pixels(picture):
    """The (y, x) of those with its hue, below the legend."""
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    rgba = np.frombuffer(image.bits().asstring(image.sizeInBytes()), np.uint8)
    rgb = rgba.reshape(image.height(), image.width(), 4)[..., :3] * 1.0
    hue, wanted = (c - np.mean(c, -1, keepdims=True) for c in (rgb, QColor(water).getRgb()[:3]))
    length = np.linalg.norm(hue, axis=-1)
    found = np.argwhere((length > 10) & (hue @ wanted > 0.98 * length * np.linalg.norm(wanted)))
    return found[found[:, 0] > 30]


def lasso(view):
    left, shift = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    state.selection.set(None)
    QTest.mousePress(view, left, shift, QPoint(10, 10))
    for corner in ((390, 10), (390, 390)):
        QTest.mouseMove(view, QPoint(*corner))
        view.repaint()
    QTest.mouseRelease(view, left, shift, QPoint(10, 390))
    settle()
    assert state.highlights.selected.value.share > 0


view3d, view2d, signatures = View3D(state), View2D(state), SignaturePlot(state)
classes, pairs, suspects = ClassList(state), PairList(state, None), SuspectList(state, None)
pressed, slider = [], percent_slider(state, "share", 5, 99)
key = KeyButton("key", "1", "A & B", lambda: pressed.append(1))
controls = row(axes_box(state), AxesOptions(state), Status(state), slider, key)
views, lists = row(view3d, view2d, signatures), row(classes.widget, pairs, suspects)
window = column(QWidget(), views, lists, controls, stretch=0)
window.resize(1300, 800)
window.show()
assert QTest.qWaitForWindowExposed(window)
state.highlights.probe_pixel(lambda: (100, 40))
settle()
view3d.canvas.stop_motion()
view3d.canvas.native.repaint()
settle()
for view in (view3d, view2d, signatures):  # on the screen, since a widget's own grab may differ
    corner = view.mapTo(window, QPoint())
    shown = window.screen().grabWindow(window.winId(), corner.x(), corner.y(), 400, view.height())
    assert len(water_pixels(shown)) > 100, view
assert len(water_pixels(view3d.grab())) > 100

camera = state.camera.value
QTest.mousePress(view3d.canvas.native, Qt.MouseButton.LeftButton, pos=QPoint(50, 200))
QTest.mouseMove(view3d.canvas.native, QPoint(90, 210))
QTest.mouseRelease(view3d.canvas.native, Qt.MouseButton.LeftButton, pos=QPoint(90, 210))
assert state.camera.value != camera
lasso(view3d.canvas.native)
lasso(view2d)

table = pairs.findChild(QTreeWidget)
table.setCurrentItem(table.topLevelItem(0))
slider.setValue(80)
classes.widget.topLevelItem(2).setCheckState(0, Qt.CheckState.Unchecked)
settle()
settings = state.settings.value
assert (set(settings.pair), settings.share, settings.hidden) == (
    {"crop", "forest"},
    0.8,
    ("water",),
)
assert suspects.findChild(QTreeWidget).topLevelItemCount() == 5

keys = Keys({class_keys(window)[0]: key}.get)
window.installEventFilter(keys)
QTest.keyClick(window, Qt.Key.Key_1)
assert pressed == [1]
QUndoStack(window).push(QUndoCommand())
translator = QTranslator()
assert translator.load("spectravox_es", str(Path(resources.__file__).parents[2] / "i18n"))
QCoreApplication.installTranslator(translator)
assert QCoreApplication.translate(resources.CONTEXT, "Classify…".encode()) == "Clasificar…"
view3d.shut_down()
settle()
print("shown", flush=True)
os._exit(0)  # the two Qts would not end in order
