"""What a site file may say."""

import os
import re
import ssl
from collections.abc import Iterator
from difflib import get_close_matches
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    PlainValidator,
    ValidationInfo,
    field_validator,
    model_validator,
)

from whenwhere.models.folder import BUNDLED, FALL
from whenwhere.names import folded, unknown
from whenwhere.rules.rule import Rule
from whenwhere.rules.settings import MAX_ENTRIES, Name, Section, SettingError, one_or_many
from whenwhere.video.urls import STREAM_SCHEMES, expand, is_url, read_url

MIN_TOKEN_LENGTH = 16
USUAL_MODES = "home", "away", "off"


def _url(*schemes: str) -> AfterValidator:
    """A replay opens no URL, so it needs no password."""

    def read(text: str, info: ValidationInfo) -> str:
        return read_url(text, *schemes) if _live(info) else ""

    return AfterValidator(read)


def _live(info: ValidationInfo) -> bool:
    return bool(info.context and info.context["live"])


def _beside(text: str, info: ValidationInfo) -> Path:
    """A path is counted from the site file."""
    return Path(info.context["folder"] if info.context else "", os.path.expanduser(expand(text)))  # noqa: PTH111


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
    if is_url(expand(given)) or re.match(r"\w\w+:", expand(given)):
        return read_url(given, *STREAM_SCHEMES)
    path = Path(f"/dev/video{given}") if given.isdecimal() else _beside(given, info)
    # A webcam may be plugged in later.
    if not os.path.isfile(path) and not path.is_relative_to("/dev"):  # noqa: PTH113
        raise ValueError("is neither a file that exists nor a URL such as rtsp://192.0.2.7/door")
    return path


T = TypeVar("T")
# One may stand for a list of one.
Few = Annotated[list[T], BeforeValidator(one_or_many), Field(max_length=16)]
WebUrl = Annotated[str, _url("http", "https")]
Certificates = Annotated[Path, AfterValidator(_certificates)]
Source = Annotated[Path | str, PlainValidator(_source)]


class Sources(Section):
    """A camera's stream to `detect` on, and perhaps a larger one to `record`."""

    detect: Source = Field(repr=False)
    record: Source | None = Field(default=None, repr=False)

    @model_validator(mode="wrap")
    @classmethod
    def _or_one(
        cls, given: Any, read: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        return (
            read(given)
            if isinstance(given, dict)
            else cls.model_construct(detect=_source(given, info))
        )


def _model(name: str, info: ValidationInfo) -> str:
    if name == FALL.name and not _beside(name, info).exists():
        return str(FALL)
    return name if name in BUNDLED or name.startswith("hf://") else str(_beside(name, info))


ModelName = Annotated[str, AfterValidator(_model)]


class ModelNames(Section):
    objects: Few[ModelName] = Field(default=[])
    activities: ModelName | None = None


class FaultLimits(Section):
    """The seconds for which each fault must last to be an event."""

    offline: float | None = Field(default=10, ge=1)
    frozen: float | None = Field(default=60, ge=1)
    covered: float | None = Field(default=5, ge=1)

    @field_validator("*", mode="before")
    @classmethod
    def _off(cls, given: Any) -> Any:
        return None if isinstance(given, str) and folded(given) in ("off", "false", "no") else given


FAULTS = tuple(FaultLimits.model_fields)


class Receiver(Section):
    """Its URL alone may stand for it."""

    name: Name = ""
    url: str = Field(repr=False)

    @model_validator(mode="wrap")
    @classmethod
    def _or_its_url(cls, given: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        return read({"url": given} if isinstance(given, str) else given)


class AppriseReceiver(Receiver):
    @field_validator("url")
    @classmethod
    def _known_to_apprise(cls, url: str, info: ValidationInfo) -> str:
        if not _live(info):
            return ""
        from whenwhere.live.notify.messenger import service  # A replay runs without Apprise.

        service(url := expand(url))
        return url


class WebhookReceiver(Receiver):
    url: WebUrl = Field(repr=False)
    headers: dict[str, str] = Field(default={}, max_length=16, repr=False)

    @field_validator("headers")
    @classmethod
    def _sendable(cls, given: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        headers = {name: expand(value).strip() for name, value in given.items() if _live(info)}
        for name, value in headers.items():
            if not (re.fullmatch(r"[\w-]+", name, re.ASCII) and re.fullmatch("[ -~]*", value)):
                raise ValueError("must be lines of ASCII such as `Authorization: Bearer ${KEY}`")
        return headers


class Notify(Section):
    mqtt: Annotated[str, _url("mqtt", "mqtts")] | None = Field(default=None, repr=False)
    mqtt_ca: Certificates | None = None
    mqtt_version: Literal["5", "3.1.1"] = "5"
    webhook: Few[WebhookReceiver] = Field(default=[])
    apprise: Few[AppriseReceiver] = Field(default=[])

    @property
    def names(self) -> list[str]:
        return [each.name for each in (*self.webhook, *self.apprise)]

    @field_validator("webhook", "apprise")
    @classmethod
    def _named(cls, given: list[Receiver], info: ValidationInfo) -> list[Receiver]:
        """A URL has one queue, so it is one receiver. A replay has read no URL."""
        named: dict[object, Receiver] = {}
        for i, each in enumerate(given):
            if each.url in named and each.name:
                raise SettingError("has the address of another; give each address once", i)
            name = each.name or f"{info.field_name} {len(named) + 1}"
            named.setdefault(each.url or i, each.model_copy(update={"name": name}))
        return list(named.values())

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        for name in self.names:
            if [*self.names, "mqtt"].count(name) > 1:
                raise SettingError(f'the name "{name}" is taken by another receiver')
        return self

    @model_validator(mode="after")
    def _encrypted(self) -> Self:
        if self.mqtt_ca and self.mqtt and not self.mqtt.startswith("mqtts:"):
            raise SettingError("goes with an mqtts:// address", "mqtt_ca")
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
    link_hours: float = Field(default=24, gt=0, le=24 * 365)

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
        token = expand(token) if _live(info) else token
        if _live(info) and not re.fullmatch(f"[!-~]{{{MIN_TOKEN_LENGTH},}}", token):
            raise ValueError(f"needs {MIN_TOKEN_LENGTH} or more ASCII characters, and no space")
        return token

    @model_validator(mode="after")
    def _guarded(self) -> Self:
        if not self.token and not ip_address(self.host).is_loopback:
            raise SettingError("is open to others, so add `token: ${WEB_TOKEN}`", "host")
        return self


class Site(Section):
    name: Name = Field(default=None, validate_default=True)
    cameras: dict[Name, Sources] = Field(default={}, max_length=MAX_ENTRIES, repr=False)
    certificates: dict[Name, Certificates] = Field(default={})
    models: ModelNames = ModelNames()
    rules: Annotated[list[Rule], BeforeValidator(one_or_many)] = Field(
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

    @property
    def modes(self) -> list[str]:
        return [*dict.fromkeys([*USUAL_MODES, *(mode for r in self.rules for mode in r.modes)])]

    def told(self, camera: str, rule: str) -> list[str]:
        """The receivers of an event. MQTT has all events, since sensors follow them."""
        chosen = (each.notify for each in self.rules if each.name == rule and each.covers(camera))
        names = next(chosen, None)
        return ["mqtt", *(self.notify.names if names is None else names)]

    @field_validator("name", mode="before")
    @classmethod
    def _after_its_file(cls, name: Any, info: ValidationInfo) -> Any:
        return (info.context or {}).get("stem", "site") if name is None else name

    @model_validator(mode="after")
    def _rules_fit(self, info: ValidationInfo) -> Self:
        if not self.cameras and _live(info):
            raise SettingError("name at least one, as in `door: rtsp://192.0.2.7/door`", "cameras")
        for camera in self.certificates:
            if camera not in self.cameras:
                raise SettingError(unknown("camera", camera, self.cameras), "certificates", camera)
        for i, rule in enumerate(self.rules):
            for message, *keys in self._mistakes(rule, self.rules[:i]):
                raise SettingError(message, "rules", i, *keys)
        return self

    def _mistakes(
        self, rule: Rule, earlier: list[Rule]
    ) -> Iterator[tuple[str, *tuple[str | int, ...]]]:
        """How a rule disagrees with the rest of the site: a message, and the keys to the place."""
        if rule.name in FAULTS:
            yield f'"{rule.name}" is a camera\'s own event; choose another', "name"
        for j, camera in enumerate(rule.cameras):
            if camera not in self.cameras:
                yield unknown("camera", camera, self.cameras), "cameras", j
        for j, name in enumerate(rule.notify or ()):
            if name not in (*self.notify.names, "mqtt"):
                advice = f'no receiver is called "{name}"; name one under `notify`'
                names = self.notify.names
                yield unknown("receiver", name, names) if names else advice, "notify", j
        for j, mode in enumerate(rule.modes):
            # A rule may bring a mode of its own, but a slip would leave it off for good.
            if mode not in USUAL_MODES and get_close_matches(mode, USUAL_MODES, cutoff=0.7):
                yield unknown("mode", mode, USUAL_MODES), "modes", j
        for key, place in ("zone", "zone"), ("ignore", "zone"), ("line", "line"):
            if getattr(rule, key) and not rule.cameras and len(self.cameras) > 1:
                yield f"a {place} belongs to one view, so name it, as in `cameras: [door]`", key
        if rule.activity and not (self.models.activities or folded(rule.activity) == FALL.name):
            example = "`models: {activities: mine/}`"
            yield f"needs a model, as in {example}; only `fall` has its own", "activity"
        namesakes = (other for other in earlier if other.name == rule.name)
        if any(not rule.cameras or any(map(each.covers, rule.cameras)) for each in namesakes):
            yield f'"{rule.name}" is taken by another rule for the same camera', "name"
