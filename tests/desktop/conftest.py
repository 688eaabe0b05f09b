import faulthandler
import sys

import pytest
from qgis.core import Qgis, QgsApplication


@pytest.fixture
def desktop(study, monkeypatch):
    """QGIS with an empty project and a newly loaded plugin. Any Python error fails the test."""
    from support.desktop import Desktop

    errors = []

    def on_message(text, tag, level):
        if tag == "Spectravox" and level != Qgis.MessageLevel.Info:
            errors.append(text)

    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: errors.append(error))
    QgsApplication.messageLog().messageReceived.connect(on_message)
    # A dialog that nobody expected would wait for ever.
    faulthandler.dump_traceback_later(60, exit=True, file=sys.__stderr__)
    session = Desktop(study)
    yield session
    session.finish()
    faulthandler.cancel_dump_traceback_later()
    QgsApplication.messageLog().messageReceived.disconnect(on_message)
    for error in errors:
        raise error if isinstance(error, Exception) else AssertionError(error)
