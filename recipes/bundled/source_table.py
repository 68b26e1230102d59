"""The table of sources, for the model card."""

from collections import Counter, defaultdict

from pasting import PASTED
from samples import Sample
from sources import CLASSES, Source

HEADER = ("Source", "What", "Pictures", "Own boxes", "Model-labelled boxes", "Licence", "Credit")
NOTE = (
    "Masked boxes are not counted. Where a set has one class for all weapons, its boxes count as "
    "its own, but the choice between handgun and rifle is model-labelled."
)


def source_table(samples: list[Sample], sources: dict[str, Source]) -> str:
    groups = defaultdict(list)
    for sample in samples:
        groups[sample.source].append(sample)
    rows = [_row(source, groups[name]) for name, source in sources.items()]
    made = len(groups[PASTED])
    return (
        f"{NOTE}\n\n{_table([HEADER, ('---',) * len(HEADER), *rows])}\n"
        f"{made:,} more are training pictures with a handgun, phone or tool pasted into a hand.\n"
    )


def _row(source: Source, samples: list[Sample]) -> tuple[str, ...]:
    use = {"train": "fine-tuning"} if source.fine_tuning else {}
    splits = Counter(use.get(sample.split, sample.split) for sample in samples)
    boxes = [box for sample in samples for box in sample.boxes if not box.masked]
    return (
        f"[{source.name}](https://github.com/{source.repository}/tree/{source.commit[:10]})",
        source.about,
        ", ".join(f"{count:,} {split}" for split, count in splits.items()),
        _counts([box.label for box in boxes if not box.model_labelled]),
        _counts([box.label for box in boxes if box.model_labelled]),
        source.licence,
        source.credit,
    )


def _counts(labels: list[str]) -> str:
    counts = Counter(labels)
    return ", ".join(f"{counts[label]:,} {label}" for label in CLASSES if counts[label])


def _table(rows: list[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)
