"""What tells a site from another of the same name on a broker."""

from contextlib import suppress
from uuid import uuid4

from whenwhere.files import atomic
from whenwhere.live.site import Site

FILE = "mqtt-id.txt"


class MqttName:
    """A random `id`, and the names that other sites were found to hold, kept with the events.

    A name that comes from the site file's own gives way for good. One that the file gives is
    `fixed`, and gives way only for this run.
    """

    def __init__(self, site: Site) -> None:
        self._path, self._wanted = site.storage.folder / FILE, site.name
        self.fixed = "name" in site.model_fields_set
        self._saved: list[str] = []
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            self._saved = self._path.read_text("utf-8", "replace").splitlines()
        self.id, *self._taken = self._saved or [uuid4().hex]
        self._gave_way = False

    @property
    def name(self) -> str:
        is_taken = self._gave_way or (self._wanted in self._taken and not self.fixed)
        return f"{self._wanted}-{self.id[:6]}" if is_taken else self._wanted

    def give_way(self) -> None:
        self._gave_way = True
        if not self.fixed:
            self._taken.append(self._wanted)

    def save(self) -> None:
        """A full disk must not stop alerts."""
        if (lines := [self.id, *self._taken]) != self._saved:
            with suppress(OSError), atomic(self._path) as scratch:
                scratch.write_text("\n".join(lines), "utf-8")
