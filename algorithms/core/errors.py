"""The two ways in which work stops early without being a bug."""


class UserError(Exception):
    """A translated message that names the cause and the remedy. Shown without a traceback."""


class Cancelled(Exception):
    """The user asked to stop."""
