"""Fuzz the label readers, guided by coverage. It needs atheris.

    python tests/fuzz_labels.py RUN FOLDER [CPU_SECONDS]

RUN is one of `RUNS`. FOLDER keeps the corpus, and a copy of the first input that shows each fault:
an exception that is not an `InputError` of one line, a warning, a slow read or a large allocation.
"""

import logging
import os
import random
import re
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
import warnings
from functools import partial
from pathlib import Path

import atheris
import numpy as np

from whenwhere import limits

# With small limits, any slow or large read is one that a limit misses.
limits.MAX_ROWS = limits.MAX_FRAMES = 20_000
with atheris.instrument_imports(include=["whenwhere.datasets"], enable_loader_override=False):
    from label_samples import SAMPLES, read_sample, write_sample

    from whenwhere.errors import InputError

# Readers that are thin wrappers over the same code share a run.
RUNS = {
    "box-tables": ["boxes", "timed-boxes"],
    "box-results": ["box-lines", "coco-results"],
    "coco": ["coco"],
    "yolo": ["yolo", "darknet"],
    "voc": ["voc", "imagenet-vid"],
    "mot": ["mot"],
    "cvat": ["cvat", "cvat-images"],
    "label-studio": ["label-studio", "label-studio-min", "label-studio-timeline"],
    "segments": ["segments"],
    "charades": ["charades"],
    "boris": ["boris", "boris-tabular"],
    "activity-json": ["activitynet", "mlb-youtube", "tgm", "segment-lines"],
    "elan": ["elan"],
    "ava": ["ava"],
    "thumos": ["thumos", "thumos-results"],
    "npz": ["npz", "npz-members"],
    "charades-scores": ["charades-scores"],
}
WORDS = rb"[\w.-]+", rb'"[^"\n]*"', rb"\d[\d.]*", rb'(?<==")[^"]+|(?<=>)[^<\n]+|\d[\d.]*'
NEXT_FILE = b"\x1c\x1c"
ODD = b"""0 -1 1 0.5 7 19999 1e-320 1e308 -1e308 1e999 nan inf NA null true "" [] {} 1,5 1:02 . .. /
\\n \\u0000 \\ud800 &#10; \0 \xc2\xb2 9007199254740993 99999999999999999999999""".split()
ODD += [b"", b"9" * 400, b"9" * 5000, b"1 " * 2000, b"a/" * 2500, b"\n" * 3]


class OutsideError(Exception):
    """Labels may name any path, and the fuzzer opens none but its own."""


def mutate(seeds, data, most, seed):
    """Parsers in C give the fuzzer no hints, so most steps swap a value, often in a valid file."""
    chance = random.Random(seed)
    data = chance.choice(seeds) if chance.random() < 0.3 else data
    words = list(re.finditer(chance.choice(WORDS), data))
    if not words or chance.random() < 0.2:
        return atheris.Mutate(data, most)
    word = chance.choice(words)
    new = chance.choice(ODD) if chance.random() < 0.75 else chance.choice(words)[0]
    return (data[: word.start()] + new + data[word.end() :])[:most]


def too_slow(*_):
    raise TimeoutError


def fuzz(run, keep, seconds, scratch):
    names, faults, counts = RUNS[run], set(), {"executions": 0, "read": 0}
    (corpus := keep / run).mkdir(parents=True, exist_ok=True)
    for number, name in enumerate(names):
        read_sample(name, write_sample(name, scratch / name))
        texts = [(scratch / name / file).read_bytes() for file in SAMPLES[name]]
        (corpus / name).write_bytes(bytes([number]) + NEXT_FILE.join(texts))
    allowed = (f"{scratch}/", str(keep), *filter(None, sys.path))

    def confine(event, arguments):
        opens = event in ("open", "os.scandir", "os.listdir") and not isinstance(arguments[0], int)
        if opens and not f"{os.path.normpath(arguments[0])}/".startswith(allowed):
            raise OutsideError

    def read(name):
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        signal.setitimer(signal.ITIMER_PROF, 2)
        try:
            read_sample(name, scratch / name)
            counts["read"] += 1
        except InputError as error:
            if "\n" in str(error):
                raise
        except OutsideError:
            pass
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - peak > 100_000:
            raise MemoryError

    def execute(data):
        name = names[data[0] % len(names) if data else 0]
        texts = iter(data[1:].split(NEXT_FILE))
        for file in SAMPLES[name]:
            (scratch / name / file).write_bytes(next(texts, b""))
        try:
            read(name)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = [frames[0], *(frame for frame in frames if "whenwhere" in frame.filename)][-1]
            fault = f"{run}-{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
            if fault not in faults:
                faults.add(fault)
                shutil.copytree(scratch / name, keep / "faults" / fault, dirs_exist_ok=True)
                print(f"{fault} ({name}): {error!r:.200}", flush=True)
        counts["executions"] += 1
        if time.process_time() > seconds:
            print(f"{run}: {counts}, {len(faults)} faults", flush=True)
            os._exit(bool(faults))  # libFuzzer itself stops only by the wall clock.

    logging.disable()
    warnings.simplefilter("error", RuntimeWarning)
    np.seterr(under="ignore")
    signal.signal(signal.SIGPROF, too_slow)
    resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
    sys.addaudithook(confine)
    options = ["-max_len=20000", "-len_control=0", "-timeout=3600", f"-artifact_prefix={keep}/"]
    mutator = partial(mutate, [(corpus / name).read_bytes() for name in names])
    atheris.Setup([run, str(corpus), "-mutate_depth=3", *options], execute, custom_mutator=mutator)
    atheris.Fuzz()


if __name__ == "__main__":
    run, folder, seconds = [*sys.argv[1:], 120][:3]
    keep = Path(folder).resolve()
    keep.mkdir(parents=True, exist_ok=True)
    fuzz(run, keep, float(seconds), Path(tempfile.mkdtemp(dir=keep)))
