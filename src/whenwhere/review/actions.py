"""What the page asks for. Times are seconds, and boxes are corners in pixels."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from whenwhere.names import spellings
from whenwhere.review.marks import Box, Seconds


def class_name(name: str) -> str:
    name = " ".join(name.split())
    name.encode()  # Half of a surrogate pair could not be written.
    return spellings("`label`", [name], ())[name]


Name = Annotated[str, AfterValidator(class_name)]


class _Action(BaseModel):
    """The `key` is new for each action, and is the id of any mark that it makes."""

    model_config = ConfigDict(extra="forbid")

    key: Annotated[str, Field(pattern=r"^[0-9a-zA-Z-]{1,64}$")]


class Step(_Action):
    do: Literal["undo", "redo"]


class Judge(_Action):
    """With a `label`, the mark is renamed too."""

    do: Literal["accept", "reject"]
    video: str
    id: str
    label: Name | None = None


class Draw(_Action):
    do: Literal["draw"]
    video: str
    label: Name
    time: Seconds
    box: Box


class Move(_Action):
    do: Literal["move"]
    video: str
    id: str
    time: Seconds
    box: Box


class Trim(_Action):
    """An end that is not given stays."""

    do: Literal["trim"]
    video: str
    id: str
    start: Seconds | None = None
    end: Seconds | None = None


class Span(_Action):
    """An activity, or a stretch that is checked for some classes, or no longer is."""

    do: Literal["mark", "check", "uncheck"]
    video: str
    labels: Annotated[list[Name], Field(min_length=1, max_length=1000)]
    start: Seconds
    end: Seconds


Edit = Judge | Draw | Move | Trim | Span
Action = Annotated[Step | Edit, Field(discriminator="do")]
