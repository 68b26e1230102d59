"""What a site file may say."""

import re
import ssl
from collections.abc import Collection
from difflib import get_close_matches
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    field_validator,
    model_validator,
)

from whenwhere.live.urls import expand, read_url
from whenwhere.models.folder import BUNDLED
from whenwhere.names import folded, listing
from whenwhere.rules.zones import check_zone

MAX_ENTRIES = 256
MIN_TOKEN_LENGTH = 16


class MistakeError(ValueError):
    """A fault in a site. `keys` lead to it from the section that raises this."""

    def __init__(self, message: str, *keys: str | int) -> None:
        super().__init__(message)
        self.keys = keys


def unknown(kind: str, name: str, known: Collection[str], choice: str = "choose from") -> str:
    close = get_close_matches(folded(name), known, 1)
    advice = f'did you mean "{close[0]}"?' if close else f"{choice} {listing(known, 100)}"
    return f'no {kind} is called "{name}"; {advice}'


def _listed(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given] if given else []


def _zones(given: Any) -> Any:
    """One zone stands for a list of one."""
    zones = _listed(given)
    corner = zones[0] if zones and isinstance(zones[0], list) else []
    return [zones] if corner and not isinstance(corner[0], list) else zones


def _minutes(given: Any) -> tuple[int, int]:
    span = r" *(\d\d?):([0-5]\d) *[-\u2013] *(\d\d?):([0-5]\d) *"
    found = re.fullmatch(span, given) if isinstance(given, str) else None
    start, end = (int(found[i]) * 60 + int(found[i + 1]) for i in (1, 3)) if found else (0, 0)
    if start == end or max(start, end) > 24 * 60:
        raise ValueError('must be two different times of day, such as "22:00-06:00"')
    return start, end


def _url(*schemes: str) -> AfterValidator:
    """A replay opens no URL, so it needs no password."""

    def read(text: str, info: ValidationInfo) -> str:
        return read_url(text, *schemes) if _live(info) else ""

    return AfterValidator(read)


def _live(info: ValidationInfo) -> bool:
    return bool(info.context and info.context["live"])


def _beside(text: str, info: ValidationInfo) -> Path:
    """A path is counted from the site file."""
    return Path(info.context["folder"] if info.context else "", Path(expand(text)).expanduser())


def _certificates(path: Path, info: ValidationInfo) -> Path:
    try:
        if _live(info):
            ssl.create_default_context(cafile=(path := _beside(str(path), info)))
    except OSError:
        raise ValueError(f"{path} is not a file of certificates in PEM") from None
    return path


def _source(given: Any, info: ValidationInfo) -> Path | str:
    if not isinstance(given, str) or not given:
        raise ValueError("must be a URL, a video file or a webcam such as /dev/video0")
    if not _live(info):
        return ""
    if re.search(r":/|^\w\w+:|:.*@", expand(given)):
        return read_url(given, "rtsp", "rtsps", "rtmp", "rtmps", "http", "https")
    path = Path(f"/dev/video{given}") if given.isdecimal() else _beside(given, info)
    # A webcam may be plugged in later.
    if not path.is_file() and not path.is_relative_to("/dev"):
        raise ValueError("is neither a file that exists nor a URL such as rtsp://192.0.2.7/door")
    return path


Name = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f]*$")]
Seconds = Annotated[float, Field(ge=0, le=86_400)]
Polygon = Annotated[
    list[tuple[float, float]], Field(max_length=MAX_ENTRIES), AfterValidator(check_zone)
]
WebUrl = Annotated[str, _url("http", "https")]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        for key in given if isinstance(given, dict) else ():
            if key not in keys:
                raise MistakeError(unknown("setting", key, keys), key)
        return given or {}


class Rule(Section):
    """`hours` are minutes after midnight. An empty `cameras` means all."""

    name: Name
    object: Name | None = None
    activity: Name | None = None
    near: Name | None = None
    seconds: Seconds = Field(default=0, alias="for")
    frames: int | None = Field(default=None, ge=1, le=1000)
    score: float | None = Field(default=None, gt=0, le=1)
    cooldown: Seconds = 0
    cameras: Annotated[list[Name], BeforeValidator(_listed), Field(max_length=MAX_ENTRIES)] = []
    hours: Annotated[tuple[int, int], PlainValidator(_minutes)] | None = None
    zone: Polygon | None = None
    ignore: Annotated[list[Polygon], BeforeValidator(_zones), Field(max_length=16)] = []

    @model_validator(mode="after")
    def _one_subject(self) -> Self:
        if (self.object is None) == (self.activity is None):
            raise MistakeError("needs either `object` or `activity`, and not both")
        for key in ("near", "zone", "ignore"):
            if self.activity and getattr(self, key):
                raise MistakeError("goes with `object` only, since an activity has no box", key)
        if self.name in FaultLimits.model_fields:
            raise MistakeError(f'"{self.name}" is a camera\'s own event; choose another', "name")
        return self

    def covers(self, camera: str) -> bool:
        return not self.cameras or camera in self.cameras


class ModelNames(Section):
    objects: str | None = None
    activities: str | None = None

    @field_validator("objects", "activities")
    @classmethod
    def _located(cls, name: str, info: ValidationInfo) -> str:
        return name if name in BUNDLED or name.startswith("hf://") else str(_beside(name, info))


class FaultLimits(Section):
    """The seconds for which each fault must last to be an event."""

    offline: float | None = Field(default=10, ge=1)
    frozen: float | None = Field(default=60, ge=1)
    covered: float | None = Field(default=5, ge=1)

    @field_validator("*", mode="before")
    @classmethod
    def _off(cls, given: Any) -> Any:
        return None if isinstance(given, str) and folded(given) in ("off", "false", "no") else given


class Notify(Section):
    mqtt: Annotated[str, _url("mqtt", "mqtts")] | None = Field(default=None, repr=False)
    mqtt_ca: Annotated[Path, AfterValidator(_certificates)] | None = None
    webhook: Annotated[list[WebUrl], BeforeValidator(_listed)] = Field(
        default=[], max_length=16, repr=False
    )

    @model_validator(mode="after")
    def _encrypted(self) -> Self:
        if self.mqtt_ca and self.mqtt and not self.mqtt.startswith("mqtts:"):
            raise MistakeError("goes with an mqtts:// address", "mqtt_ca")
        return self


class Storage(Section):
    folder: Path = Field(default=Path("events"), validate_default=True)
    keep_days: float = Field(default=14, gt=0)
    max_gb: float = Field(default=20, gt=0)
    lead_seconds: float = Field(default=5, ge=0, le=60)
    clip_seconds: float = Field(default=60, ge=2, le=600)

    @field_validator("folder")
    @classmethod
    def _located(cls, folder: Path, info: ValidationInfo) -> Path:
        return _beside(str(folder), info) if _live(info) else folder


class Web(Section):
    """`url` is the address by which others reach the page."""

    host: str = "127.0.0.1"
    port: int = Field(default=8750, ge=0, le=65_535)
    token: str | None = Field(default=None, repr=False)
    url: WebUrl | None = None

    @field_validator("host")
    @classmethod
    def _an_address(cls, host: str) -> str:
        try:
            return str(ip_address("127.0.0.1" if host.lower() == "localhost" else host))
        except ValueError:
            raise ValueError("must be an IP address, such as 127.0.0.1 or 0.0.0.0") from None

    @field_validator("token")
    @classmethod
    def _hard_to_guess(cls, token: str, info: ValidationInfo) -> str:
        if _live(info) and not re.fullmatch(
            f"[!-~]{{{MIN_TOKEN_LENGTH},}}", token := expand(token)
        ):
            raise ValueError(f"needs {MIN_TOKEN_LENGTH} or more ASCII characters, and no space")
        return token

    @model_validator(mode="after")
    def _guarded(self) -> Self:
        if not self.token and not ip_address(self.host).is_loopback:
            raise MistakeError("is open to others, so add `token: ${WEB_TOKEN}`", "host")
        return self


class Site(Section):
    name: Name = "site"
    cameras: dict[Name, Annotated[Path | str, PlainValidator(_source)]] = Field(
        default={}, max_length=MAX_ENTRIES, repr=False
    )
    models: ModelNames = ModelNames()
    rules: Annotated[list[Rule], BeforeValidator(_listed)] = Field(
        default=[], max_length=MAX_ENTRIES
    )
    faults: FaultLimits = FaultLimits()
    notify: Notify = Notify()
    storage: Storage = Field(default={}, validate_default=True)
    web: Web = Web()

    def event_names(self, camera: str) -> list[str]:
        """The names of a camera's rules and faults."""
        rules = (rule.name for rule in self.rules if rule.covers(camera))
        return [*rules, *(fault for fault, limit in self.faults if limit)]

    @model_validator(mode="after")
    def _rules_fit(self, info: ValidationInfo) -> Self:
        if not self.cameras and _live(info):
            raise MistakeError("name at least one, as in `door: rtsp://192.0.2.7/door`", "cameras")
        for i, rule in enumerate(self.rules):
            for j, camera in enumerate(rule.cameras):
                if camera not in self.cameras:
                    message = unknown("camera", camera, self.cameras)
                    raise MistakeError(message, "rules", i, "cameras", j)
            if (rule.zone or rule.ignore) and not rule.cameras and len(self.cameras) > 1:
                message = "a zone belongs to one view, so name it, as in `cameras: [door]`"
                raise MistakeError(message, "rules", i, "zone" if rule.zone else "ignore")
            if rule.activity and not self.models.activities:
                message = "needs a model, as in `models: {activities: falls/}`"
                raise MistakeError(message, "rules", i, "activity")
            namesakes = (other for other in self.rules[:i] if other.name == rule.name)
            if any(not rule.cameras or any(map(each.covers, rule.cameras)) for each in namesakes):
                message = f'"{rule.name}" is taken by another rule for the same camera'
                raise MistakeError(message, "rules", i, "name")
        return self
