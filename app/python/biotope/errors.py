"""What Biotope raises. A call that is refused changes nothing."""


class Error(Exception):
    """A failure, such as a full disk."""


class InputError(Error, ValueError):
    """A bad value, name or file. The message gives its place."""


class RulesError(InputError):
    """A mistake in written rules, or a fault while they run. The world is as it was before."""


class UnknownName(InputError, KeyError):
    """A population, column or statistic that is not there."""

    def __str__(self) -> str:
        # KeyError would put the message in quotation marks.
        return str(self.args[0])
