"""The method of the preview, and what is drawn and how finely."""

from __future__ import annotations

from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import QSignalBlocker, Qt
from qgis.PyQt.QtWidgets import (
    QFormLayout,
    QFrame,
    QGridLayout,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from ...algorithms.common.i18n import tr
from ...algorithms.core.classifiers import CLASSIFIERS
from ...algorithms.core.features.pretrained.weights import offered_models
from ...algorithms.core.featurespace.gaussians import DECISION_METHODS
from ...algorithms.core.indices.formulas import FORMULAS
from ...algorithms.core.models.methods import METHODS
from ...algorithms.workflows.parts.training import DESCRIBED
from ..state.panel_state import PanelState
from ..state.settings import Settings
from .controls import check_box, combo_box, narrow, percent_slider, row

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
        self._indices = narrow(QgsCheckableComboBox(objectName="indices"))
        self._indices.addItems([name.upper() for name in FORMULAS])
        self._indices.setDefaultText(tr("None"))
        self._indices.setToolTip(tr("Spectral indices, which count as further bands"))
        self._indices.checkedItemsChanged.connect(self._choose_indices)
        self._index_bands = QLineEdit(objectName="index_bands", placeholderText=tr("Automatic"))
        hint = tr("Band numbers, such as red=3, nir=4, where the image does not name its bands")
        self._index_bands.setToolTip(hint)
        self._index_bands.editingFinished.connect(self._choose_index_bands)

        self.setWidget(QWidget())
        form = QFormLayout(self.widget())
        form.setContentsMargins(6, 4, 6, 4)
        form.setVerticalSpacing(3)
        self._add_preview_options(form)
        form.addRow(boxes)
        share, text = QLabel(), tr("Shapes hold {share:.0%}")
        state.settings.watch(lambda settings: share.setText(text.format(share=settings.share)))
        hint = tr("The share of each class's pixels that lies inside its shape")
        form.addRow(share, percent_slider(state, "share", 5, 99, hint))
        hint = tr("Where a classifier would divide the space, going by the three axes only")
        form.addRow(tr("Decision surfaces"), combo_box(state, "decision", methods, hint))
        form.addRow(tr("Voxels per axis"), combo_box(state, "bins", {n: str(n) for n in _BINS}))
        form.addRow(tr("Smoothing"), percent_slider(state, "smoothing", 0, 200))
        form.addRow(tr("Bands"), self._bands)
        form.addRow(tr("Spectral indices"), self._indices)
        form.addRow(tr("Bands for indices"), self._index_bands)
        state.settings.watch(lambda _: self._show_bands())
        state.settings.watch(self._show_indices)

    def _add_preview_options(self, form: QFormLayout) -> None:
        state = self._state
        methods = {name: classifier.title() for name, classifier in METHODS.items()}
        form.addRow(tr("Method"), combo_box(state, "method", methods))
        offered = {name: f"{name}{DESCRIBED}{words}" for name, words in offered_models().items()}
        hint = tr("For aerial and drone images. Choosing one downloads it, once")
        pretrained = combo_box(state, "pretrained", {"": tr("None"), **offered}, hint)
        state.settings.watch(lambda settings: pretrained.setEnabled(settings.method == "auto"))
        form.addRow(tr("Pretrained model"), pretrained)
        hint = tr("Show in orange where the second likeliest class comes close to the first")
        uncertain = check_box(state, "uncertainty", tr("Uncertainty"), hint)
        opacity = percent_slider(state, "preview_opacity", 10, 100)
        form.addRow(tr("Preview opacity"), row(opacity, uncertain, stretch=0))

    def _show_indices(self, settings: Settings) -> None:
        _tick(self._indices, [name in settings.indices for name in FORMULAS])
        if not self._index_bands.isModified():
            self._index_bands.setText(settings.index_bands)

    def _choose_indices(self) -> None:
        names = tuple(name.lower() for name in self._indices.checkedItems())
        self._state.choose_indices(names, self._state.settings.value.index_bands)

    def _choose_index_bands(self) -> None:
        self._index_bands.setModified(False)
        self._state.choose_indices(self._state.settings.value.indices, self._index_bands.text())

    def _show_bands(self) -> None:
        raster, box = self._state.layers.raster, self._bands
        names = [raster.bandName(n + 1) for n in range(raster.bandCount())] if raster else []
        with QSignalBlocker(box):
            if names != [box.itemText(index) for index in range(box.count())]:
                box.clear()
                box.addItems(names)
        _tick(box, [index + 1 in self._state.settings.value.bands for index in range(box.count())])

    def _choose_bands(self) -> None:
        states = map(self._bands.itemCheckState, range(self._bands.count()))
        chosen = (n for n, state in enumerate(states, start=1) if state == Qt.CheckState.Checked)
        self._state.change(bands=tuple(chosen))


def _tick(box: QgsCheckableComboBox, ticks: list[bool]) -> None:
    with QSignalBlocker(box):
        for index, is_ticked in enumerate(ticks):
            state = Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
            if box.itemCheckState(index) != state:
                box.setItemCheckState(index, state)
