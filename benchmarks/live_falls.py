"""Fall alerts through `replay`, each subject with a model that has not seen them.

    python benchmarks/activity_accuracy.py DATA RUNS --only falls default
    python benchmarks/live_falls.py DATA RUNS/falls/default/default

The second folder holds s1 to s4, each named for the subject held out. The control is a rule that
takes any person for a fall.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

import whenwhere

RULES = {
    "The model's own thresholds": {"activity": "falling"},
    "`score: 0.5`": {"activity": "falling", "score": 0.5},
    "`score: 0.8`": {"activity": "falling", "score": 0.8},
    "Control: any person": {"object": "person"},
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("models", type=Path)
    options = parser.parse_args()
    falls = options.data / "falls"
    print("| Rule | Caught | False alerts | An hour | Median time to alert | 95th |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, rule in RULES.items():
        with TemporaryDirectory() as scratch:
            site, events, lines = Path(scratch, "site.yaml"), Path(scratch, "events.jsonl"), ""
            for subject in ("s1", "s2", "s3", "s4"):
                models = {"activities": str((options.models / subject).resolve())}
                site.write_text(
                    yaml.dump({"models": models, "rules": [{"name": "falling"} | rule]})
                )
                whenwhere.replay(site, sorted(falls.glob(f"videos/{subject}_*")), out=events)
                lines += events.read_text()
            events.write_text(lines)
            report = whenwhere.evaluate_alerts(falls / "segments.csv", None, events, rule="falling")
        delays = report.time_to_alert, report.time_to_alert_p95
        print(
            f"| {name} | {report.caught} of {report.events} | {report.false_alerts} "
            f"| {report.false_alerts_per_hour:.0f} |",
            *(f"{delay:.1f} s |" if delay is not None else "|" for delay in delays),
            flush=True,
        )
    print(f"In {60 * report.hours:.1f} minutes of video.")


if __name__ == "__main__":
    main()
