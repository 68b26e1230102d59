"""Fall alerts through `replay`: on subjects that a model has not seen, and where no one falls.

    python benchmarks/live_falls.py DATA --folds MODELS
    python benchmarks/live_falls.py DATA --model fall

MODELS holds s1 to s4, each named for the subject held out, as recipes/fall/train.py and
benchmarks/activity_accuracy.py leave them. The control is a rule that takes any person for a fall.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

import whenwhere


def fall_in(model):
    return next(label for label in model.labels if label.startswith("fall"))


def replay(model, videos, scratch, control=False):
    """The events, which are also added to events.jsonl."""
    site, events = scratch / "site.yaml", scratch / "latest.jsonl"
    rule = {"name": "falling"} | ({"object": "person"} if control else {"activity": fall_in(model)})
    site.write_text(
        yaml.dump({"models": {"activities": str(model.folder.resolve())}, "rules": [rule]})
    )
    found = whenwhere.replay(site, videos, out=events, overwrite=True)
    with (scratch / "events.jsonl").open("a") as file:
        file.write(events.read_text())
    return found


def held_out(falls, folds, control):
    wrong = []
    with TemporaryDirectory() as scratch:
        for subject in ("s1", "s2", "s3", "s4"):
            model, videos = (
                whenwhere.load(folds / subject),
                sorted(falls.glob(f"videos/{subject}_*")),
            )
            replay(model, videos, Path(scratch), control)
            if not control:
                called = {s.video for s in model.activities(videos) if s.label == fall_in(model)}
                wrong += [v.stem for v in videos if (v.stem in called) != ("_fall_" in v.stem)]
        events = Path(scratch, "events.jsonl")
        report = whenwhere.evaluate_alerts(falls / "segments.csv", None, events, rule="falling")
    print(
        f"Caught {report.caught} of {report.events}, with {report.false_alerts} false alerts in "
        f"{60 * report.hours:.1f} minutes. Seconds to the alert: median {report.time_to_alert}, "
        f"95th percentile {report.time_to_alert_p95}."
    )
    if not control:
        print(f"`activities` is wrong on {len(wrong)} clips: {', '.join(wrong)}")


def no_falls(folders, model):
    with TemporaryDirectory() as scratch:
        for folder in folders:
            alerts = replay(model, folder, Path(scratch))
            segments = [s for s in model.activities(folder) if s.label == fall_in(model)]
            print(f"{folder}: {len(alerts)} alerts, {len(segments)} segments", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--folds", type=Path)
    parser.add_argument("--control", action="store_true")
    parser.add_argument("--model")
    parser.add_argument("--sets", nargs="+", default=["clips", "people"])
    options = parser.parse_args()
    if options.folds:
        held_out(options.data / "falls", options.folds, options.control)
    if options.model:
        no_falls([options.data / name for name in options.sets], whenwhere.load(options.model))


if __name__ == "__main__":
    main()
