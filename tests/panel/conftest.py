import sys

import pytest

from support.panel import HeadlessPanel


@pytest.fixture
def panel(study, monkeypatch):
    """The panel's state on an empty project. An error in a slot or a task fails the test."""
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: errors.append(error))
    panel = HeadlessPanel(study)
    yield panel
    panel.state.close()
    for layer in panel.project.mapLayers().values():
        if layer.isEditable():
            layer.rollBack()
    if errors:
        raise errors[0]
    assert not [text for text in panel.messages + panel.warned if "went wrong" in text]
