"""Whether this computer can show the 3D view. Safe to import without vispy."""

from __future__ import annotations

import re

from qgis.PyQt.QtGui import QOffscreenSurface, QOpenGLContext, QSurfaceFormat

from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.common.packages import is_available, refuse_if_broken

_SOFTWARE = re.compile("llvmpipe|softpipe|swrast|basic render", re.IGNORECASE)


class NoOpenGL(UserError):
    """No package would help."""


def probe_opengl() -> bool:
    """Whether OpenGL runs in software. Refuses if the 3D view cannot run at all.

    Asked before the canvas exists, because a failing one can blank QGIS's whole window.
    """
    if not is_available("vispy"):
        refuse_if_broken("vispy")
        raise UserError(tr("The 3D view needs the Python packages vispy and scikit-image."))
    context, surface, host = QOpenGLContext(), QOffscreenSurface(), _context_of_the_window()
    context.setShareContext(host)
    # vispy starts from a plain format, where QGIS's default may ask for a core profile.
    context.setFormat(QSurfaceFormat())
    surface.setFormat(QSurfaceFormat())
    surface.create()
    if not (context.create() and context.makeCurrent(surface)):
        raise no_opengl()
    try:
        offered = context.format()
        is_core = offered.profile() == QSurfaceFormat.OpenGLContextProfile.CoreProfile
        if is_core or context.isOpenGLES() or offered.version() < (2, 1):
            raise no_opengl()
        # Qt goes on without a word to us, and the window then shows a texture that it lacks.
        if not QOpenGLContext.areSharing(context, host):
            raise _not_shared()
        from vispy.gloo import gl

        return bool(_SOFTWARE.search(gl.glGetParameter(gl.GL_RENDERER)))
    except (OSError, RuntimeError) as error:  # vispy found no OpenGL library
        raise no_opengl() from error
    finally:
        context.doneCurrent()


def _context_of_the_window() -> QOpenGLContext:
    """Or one like it. A widget's context must share with that, which composes the window."""
    if (shared := QOpenGLContext.globalShareContext()) is not None:
        return shared
    context = QOpenGLContext()  # in QGIS's default format
    if not context.create():
        raise no_opengl()
    return context


def _not_shared() -> NoOpenGL:
    return NoOpenGL(
        tr(
            "The 3D view needs OpenGL's compatibility profile, which this QGIS window cannot "
            "show. That is so on macOS."
        )
    )


def no_opengl() -> NoOpenGL:
    return NoOpenGL(
        tr(
            "The 3D view needs OpenGL 2.1 with a compatibility profile, which this display does "
            "not offer. Update the graphics driver, or work outside the remote desktop."
        )
    )
