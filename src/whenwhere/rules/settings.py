"""Settings that people write by hand, and whose slips they need help to find."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from whenwhere.names import unknown

MAX_ENTRIES = 256

Name = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f]*$")]


class SettingError(ValueError):
    """`keys` lead to the wrong setting from the section that raises this."""

    def __init__(self, message: str, *keys: str | int) -> None:
        super().__init__(message)
        self.keys = keys


def one_or_many(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given] if given else []


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        for key in given if isinstance(given, dict) else ():
            if not given[key] and str(key).replace(".", "").isdigit():
                raise SettingError("inside { }, put quotes around a value that has commas", key)
            if key not in keys:
                raise SettingError(unknown("setting", key, keys), key)
        return given or {}
