"""The model folder while it is being trained: what may be resumed, and what may be replaced."""

import hashlib
import json
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from whenwhere import files
from whenwhere.errors import InputError
from whenwhere.files import atomic, short_hash
from whenwhere.gate import Source
from whenwhere.models.detector import INT8_FILES
from whenwhere.models.folder import CONFIG, RECIPE_FOLDER, UNFINISHED, Config
from whenwhere.train.options import Training

IDENTITY = "identity.json"
HISTORY = "history.json"


def digest(parts: Iterable[bytes | Path]) -> str:
    """A fingerprint of byte strings and of the contents of files."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path):
            total.update(bytes.fromhex(files.digest(part)))
        else:
            total.update(hashlib.sha256(part).digest())
    return total.hexdigest()


def check_target(out: Path, training: Training) -> None:
    """Refuse a place where a new model would destroy something that this call did not make."""
    if not out.exists() or (out / UNFINISHED / IDENTITY).is_file():
        return
    if not out.is_dir():
        raise InputError(f"{out}: is a file, but a model is a folder")
    if all(path.name.startswith(".") for path in out.iterdir()):
        return
    try:
        Config.read(out)
    except InputError:
        raise InputError(f"{out}: holds files but no model; name a new or empty folder") from None
    if training.overwrite:
        return
    history = _history(out)
    if not training.sources or history.get("call") != _call(out, training):
        cause = "from other data or settings"
    elif history.get("digest") != _model_digest(out, history.get("files", ())):
        cause = "that has changed since it was trained"
    else:
        return
    raise InputError(f"{out}: holds a finished model {cause}; add `overwrite` to replace it")


def claim(out: Path, identity: Mapping[str, object], overwrite: bool) -> None:
    """Keep the unfinished work in `out` if it has this `identity`, or else begin afresh."""
    record = out / UNFINISHED / IDENTITY
    if record.is_file():
        before = json.loads(record.read_text("utf-8"))
        changed = [key for key, value in identity.items() if before.get(key) != value]
        if not changed:
            return
        if not overwrite:
            raise InputError(
                f"{out}: holds an unfinished model, but the {' and '.join(changed)} changed; "
                "add `overwrite` to start again"
            )
    if (work := work_folder(out)).exists():
        shutil.rmtree(work)
    work.mkdir(parents=True)
    with atomic(record) as scratch:
        scratch.write_text(json.dumps(identity), "utf-8")


def work_folder(out: Path) -> Path:
    return out / UNFINISHED / "work"


def draft_folder(out: Path) -> Path:
    """Holds a model that was not good enough to deliver."""
    return out / UNFINISHED / "draft"


def install(model: Path, out: Path, training: Training, history: Mapping[str, object]) -> None:
    """Move a complete model into `out`, removing only what an earlier model put there.

    The config leaves first and arrives last, so a mixture of two models never loads.
    """
    names = sorted({path.name for path in model.iterdir()} - {CONFIG})
    made = {"files": names, "call": _call(out, training), "digest": _model_digest(model, names)}
    (model / HISTORY).write_text(json.dumps({**history, **made}, indent=1), "utf-8")
    stale = {*INT8_FILES, *_history(out).get("files", ())}
    (out / CONFIG).unlink(missing_ok=True)
    for path in out.iterdir():
        if path.name in stale and path.is_file():
            path.unlink()
        elif path.name in stale and path.name == RECIPE_FOLDER:
            shutil.rmtree(path)
    for name in (*names, HISTORY, CONFIG):
        (model / name).replace(out / name)


def _call(out: Path, training: Training) -> str:
    """A hash, since a model may be shared. It still holds once a whole project has been moved."""
    sources = [each and Source.of(Path(each), out.resolve()).relative for each in training.sources]
    return short_hash(sources, training.settings, training.minutes, training.epochs, training.seed)


def _model_digest(folder: Path, names: Iterable[str]) -> str:
    return digest(folder / name for name in (CONFIG, *names) if (folder / name).is_file())


def _history(out: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((out / HISTORY).read_text("utf-8")))
    except (OSError, ValueError, TypeError):
        return {}
