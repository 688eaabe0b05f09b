"""The ways in which work stops early without being a bug."""


class UserError(Exception):
    """A translated message that names the cause and the remedy. Shown without a traceback."""


class NoLabelledPixel(UserError):
    """Nothing to learn from. With several scenes, the others may have some."""


class NoValidPixel(NoLabelledPixel):
    """Nothing but nodata, as in a clouded tile."""


class Cancelled(Exception):
    """The user asked to stop."""
