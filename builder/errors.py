"""The errors that users see: one message that names the cause and the fix, with no traceback."""

WARNING = "Warning: "
"""Begins an audit's note that calls for action, which a build prints even when it is terse."""


class VoxflipError(Exception):
    """Something that the user can put right."""


class UnavailableError(VoxflipError):
    """A model or service could not be reached, so nothing is known about the clip."""


class MissingVoiceError(UnavailableError):
    """A voice's model could not be had. The arguments are the message, the engine and the voice."""

    def __str__(self) -> str:
        return str(self.args[0])
