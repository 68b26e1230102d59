"""Assemble the bundled detector's data from public sets.

    python recipes/bundled/assemble.py CLONES --out runs/bundled/data

CLONES holds a git clone, as OWNER/NAME, of each repository in sources.toml. This needs the [train]
extra, and `transformers` unless --labels covers every source. The pictures and the teachers'
opinions are kept in --work, so a second run resumes.
"""

import argparse
from pathlib import Path

from choosing import choose, rehearsed
from label_file import Labels, read_labels, write_labels
from labelling import taught
from masking import for_fine_tuning, for_scoring
from pasting import PASTED, pasted
from samples import Sample, read_samples
from source_table import source_table
from sources import Source, read_sources
from writing import write_set

from whenwhere.files import new_folder


def label(samples: list[Sample], sources: dict[str, Source], labels: Labels, work: Path) -> None:
    unlabelled = []
    for sample in samples:
        source = sources[sample.source]
        if sample.split != "train":
            sample.boxes = for_scoring(sample, source)
        elif (sample.source, sample.origin) in labels:
            sample.boxes = labels[sample.source, sample.origin]
        elif source.fine_tuning:
            sample.boxes = for_fine_tuning(sample, source)
        else:
            unlabelled.append(sample)
    for sample, boxes in zip(unlabelled, taught(unlabelled, sources, work), strict=True):
        sample.boxes = boxes


def assemble(
    sources: dict[str, Source], clones: Path, labels: Labels, work: Path, out: Path
) -> None:
    """Write the set into `out`, and the fine-tuning's set into a folder in it."""
    samples = [sample for s in sources.values() for sample in read_samples(s, clones, work)]
    samples = choose(samples, sources, labels)
    label(samples, sources, labels, work)

    scoring = [s for s in samples if s.split != "train"]
    later = [s for s in samples if s.split == "train" and sources[s.source].fine_tuning]
    training = [s for s in samples if s.split == "train" and not sources[s.source].fine_tuning]
    decoys = {name for name, source in sources.items() if source.decoys}
    made = list(pasted(training, decoys, work / PASTED))

    write_set(training + made + scoring, out)
    write_set(later + rehearsed(training + made) + scoring, out / "fine-tuning")
    write_labels(training, out / "labels.jsonl.gz")
    (out / "SOURCES.md").write_text(source_table(samples + made, sources), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="a new folder")
    parser.add_argument("--work", type=Path, help="on the same disk; by default beside --out")
    parser.add_argument("--labels", type=Path, help="an earlier run's labels.jsonl.gz")
    options = parser.parse_args()
    if options.out.exists():
        parser.error(f"{options.out} exists, and a training may be reading it; name a new folder")
    work = (options.work or options.out.with_name("work")).resolve()
    sources = {s.name: s for s in read_sources(Path(__file__).with_name("sources.toml"))}
    labels = read_labels(options.labels) if options.labels else {}
    with new_folder(options.out) as folder:
        assemble(sources, options.clones, labels, work, folder)
    print(f"Wrote {options.out}. SOURCES.md there counts its pictures and boxes.")


if __name__ == "__main__":
    main()
