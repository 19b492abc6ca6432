"""The one kind of error that is a user's to mend."""


class RefusalError(Exception):
    """A request that cannot be met, for a reason that the person who made it can act on.

    `reason` is the id of a sentence in `bot.text`, and `details` fills its blanks. Any other
    exception is a fault of ours.
    """

    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a worker, whatever a subclass's constructor takes."""
        return type(self).__new__, (type(self), *self.args), vars(self)
