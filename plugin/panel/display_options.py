"""What is drawn, and how finely."""

from __future__ import annotations

from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import QSignalBlocker, Qt
from qgis.PyQt.QtWidgets import QFormLayout, QFrame, QGridLayout, QScrollArea, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.classifiers import CLASSIFIERS
from ...algorithms.core.featurespace.gaussians import DECISION_METHODS
from ..state.panel_state import PanelState
from .controls import check_box, combo_box, narrow, percent_slider

_BINS = (16, 24, 32, 48, 64, 96, 128)


class DisplayOptions(QScrollArea):
    def __init__(self, state: PanelState) -> None:
        super().__init__(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        self._state = state
        shown = {
            "show_surfaces": (tr("Surfaces"), tr("The true shape of each class")),
            "show_scene": (tr("Scene"), tr("The density of the whole scene, as a grey haze")),
            "show_points": (tr("Points"), tr("A sample of each class's pixels")),
            "show_ellipsoids": (
                tr("Ellipsoids"),
                tr("The shape that each class would have if it were Gaussian"),
            ),
            "show_means": (tr("Means"), tr("The mean of each class")),
        }
        boxes = QGridLayout()
        for index, (setting, texts) in enumerate(shown.items()):
            boxes.addWidget(check_box(state, setting, *texts), *divmod(index, 3))
        methods = {"": tr("None"), **{name: CLASSIFIERS[name].title() for name in DECISION_METHODS}}
        self._bands = narrow(QgsCheckableComboBox(objectName="bands"))
        self._bands.setDefaultText(tr("All"))
        self._bands.setToolTip(tr("The bands for the axes, the signatures and the preview"))
        self._bands.checkedItemsChanged.connect(self._choose_bands)

        self.setWidget(QWidget())
        form = QFormLayout(self.widget())
        form.setContentsMargins(6, 4, 6, 4)
        form.setVerticalSpacing(3)
        form.addRow(boxes)
        hint = tr("Where a classifier would divide the space, going by the three axes only")
        form.addRow(tr("Decision surfaces"), combo_box(state, "decision", methods, hint))
        form.addRow(tr("Voxels per axis"), combo_box(state, "bins", {n: str(n) for n in _BINS}))
        form.addRow(tr("Smoothing"), percent_slider(state, "smoothing", 0, 200))
        form.addRow(tr("Bands"), self._bands)
        form.addRow(tr("Preview opacity"), percent_slider(state, "preview_opacity", 10, 100))
        state.settings.watch(lambda _: self._show_bands())

    def _show_bands(self) -> None:
        raster, box = self._state.layers.raster, self._bands
        names = [raster.bandName(n + 1) for n in range(raster.bandCount())] if raster else []
        with QSignalBlocker(box):
            if names != [box.itemText(index) for index in range(box.count())]:
                box.clear()
                box.addItems(names)
            for index in range(box.count()):
                is_chosen = index + 1 in self._state.settings.value.bands
                state = Qt.CheckState.Checked if is_chosen else Qt.CheckState.Unchecked
                if box.itemCheckState(index) != state:
                    box.setItemCheckState(index, state)

    def _choose_bands(self) -> None:
        states = map(self._bands.itemCheckState, range(self._bands.count()))
        chosen = (n for n, state in enumerate(states, start=1) if state == Qt.CheckState.Checked)
        self._state.change(bands=tuple(chosen))
