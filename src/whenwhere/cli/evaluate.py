"""`whenwhere eval`."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

import whenwhere
from whenwhere.cli.detect import Prompt
from whenwhere.cli.printing import show

Truth = Annotated[Path, Option(help="A file or folder of labels, in any known format.")]
Predictions = Annotated[Path | None, Option(help="A file or folder of results to score.")]
Model = Annotated[str | None, Option(help="A model to run and score.")]
Sources = Annotated[list[Path] | None, Argument(metavar="SOURCE", help="What the model runs on.")]
EveryFrame = Annotated[bool, Option("--every-frame", help="Run the network on every frame.")]
Size = Annotated[int | None, Option(min=32, help="The network's longer input side.")]
Split = Annotated[str | None, Option(help="Score only train, val or test.")]
Json = Annotated[bool, Option("--json", help="Print JSON, with scores from 0 to 1.")]
# Scores as `--json` prints them.
Report = dict[str, Any]


def objects(
    context: Context,
    truth: Truth,
    sources: Sources = None,
    predictions: Predictions = None,
    model: Model = None,
    prompt: Prompt = None,
    every_frame: EveryFrame = False,
    size: Size = None,
    split: Split = None,
    protocol: Annotated[str, Option(help="Only coco is supported.")] = "coco",
    as_json: Json = False,
) -> None:
    """Score boxes by COCO AP. Without SOURCE, a model runs on the footage beside the truth.

    Example: whenwhere eval objects --truth door.gt.txt --predictions door.jsonl
    """
    _run(whenwhere.evaluate_objects, context, asdict, _print_objects)


def tracks(
    context: Context,
    truth: Truth,
    sources: Sources = None,
    predictions: Predictions = None,
    model: Model = None,
    prompt: Prompt = None,
    every_frame: EveryFrame = False,
    size: Size = None,
    split: Split = None,
    as_json: Json = False,
) -> None:
    """Score tracks by HOTA, IDF1, MOTA and switches, as TrackEval does.

    Example: whenwhere eval tracks --truth door.gt.txt --predictions door.jsonl
    """
    _run(whenwhere.evaluate_tracks, context, asdict, _print_tracks)


def activities(
    context: Context,
    truth: Truth,
    sources: Sources = None,
    predictions: Predictions = None,
    model: Model = None,
    protocol: Annotated[
        str | None,
        Option(help="One of frame, charades, thumos14, activitynet, segmentation and ava."),
    ] = None,
    split: Split = None,
    as_json: Json = False,
) -> None:
    """Score activities. Predictions are segments, or the files that --scores writes.

    Example: whenwhere eval activities --truth test.csv --model falls/ videos/
    """
    _run(whenwhere.evaluate_activities, context, _activity_report, _print_activities)


def alerts(
    context: Context,
    truth: Truth,
    sources: Annotated[
        list[Path] | None,
        Argument(metavar="SOURCE", help="The videos; by default those beside the truth."),
    ] = None,
    predictions: Annotated[Path | None, Option(help="The events that replay wrote.")] = None,
    model: Annotated[
        Path | None, Option(help="A site file, whose rules are replayed and scored.")
    ] = None,
    camera: Annotated[str | None, Option(help="The camera whose rules apply.")] = None,
    rule: Annotated[list[str] | None, Option(help="Score only this rule. May be repeated.")] = None,
    split: Split = None,
    as_json: Json = False,
) -> None:
    """Score alerts: events caught, false alerts per hour and time to alert.

    Example: whenwhere eval alerts --truth truth.csv --predictions events.jsonl videos/
    """
    _run(whenwhere.evaluate_alerts, context, _alert_report, _print_alerts)


def _run(
    evaluate: Callable[..., Any],
    context: Context,
    report: Callable[[Any], Report],
    print_tables: Callable[[Report], None],
) -> None:
    as_json = context.params.pop("as_json")

    def printer(scores: object) -> None:
        if as_json:
            print(json.dumps(report(scores)))
        else:
            print_tables(report(scores))

    show(lambda: evaluate(**context.params), printer)


def _activity_report(scores: Any) -> Report:
    """Only the protocol's own figures. Of those, `frame_map` alone may be unmeasured."""
    figures = asdict(scores)
    always = ["frame_map"] if figures.pop("protocol") in ("all", "frame", "charades", "ava") else []
    report = {key: value for key, value in figures.items() if value is not None or key in always}
    for name, each in report["classes"].items():
        report["classes"][name] = {key: each[key] for key in each if key in report}
    return report


def _alert_report(scores: Any) -> Report:
    curve = [{"threshold": score} | asdict(counts) for score, counts in scores.curve.items()]
    return asdict(scores) | {"curve": curve}


def _print_objects(report: Report) -> None:
    rows: list[Sequence[str | float | None]] = [("class", "boxes", "AP50", "AP75", "AP")]
    for name, s in [*report["classes"].items(), (f"all ({report['frames']:,} frames)", report)]:
        cells = (f"{s['boxes']:,}", s["ap50"], s["ap75"], s["ap"]) if s else ("0", None, "", "")
        rows.append((name, *cells))
    _print_table(rows)


def _print_tracks(report: Report) -> None:
    def cells(s: Report | None) -> Sequence[str | float | None]:
        if not s:
            return None, "", "", "", "", "0"
        counts = (f"{s[key]:,}" for key in ("switches", "tracks", "objects"))
        return s["hota"], s["idf1"], s["mota"], *counts

    columns = "HOTA", "IDF1", "MOTA", "switches", "tracks", "objects"
    if len(classes := report["classes"]) > 1:
        _print_table([("class", *columns), *((name, *cells(s)) for name, s in classes.items())])
        print()
    videos = [*report["videos"].items(), ("all", report)]
    _print_table([("video", *columns), *((name, *cells(s)) for name, s in videos)])


def _print_activities(report: Report) -> None:
    classes, videos = report.pop("classes"), report.pop("videos")
    names = {"frame_map": "frame AP", "segment_map": "segment AP at 0.5"}
    if keys := [key for key in names if key in report]:
        rows = [(name, *(_at_half(each[key]) for key in keys)) for name, each in classes.items()]
        _print_table([("class", *(names[key] for key in keys)), *rows])
        print()
    totals: list[tuple[str, Any]] = [("videos", f"{videos:,}")]
    for key, value in report.items():
        name = key.replace("_", " ").replace("map", "mAP").replace("f1", "F1")
        several = isinstance(value, dict)
        totals += [(f"{name} at {k}", v) for k, v in value.items()] if several else [(name, value)]
    _print_table(totals)


def _print_alerts(report: Report) -> None:
    def cells(figures: Report) -> tuple[str | None, ...]:
        rate, delay = figures["false_alerts_per_hour"], figures["time_to_alert"]
        return (
            f"{figures['caught']} of {figures['events']}",
            str(figures["false_alerts"]),
            None if rate is None else f"{rate:.1f}",
            str(figures["repeats"]),
            None if delay is None else f"{delay:.2f} s",
        )

    columns = "caught", "false", "false per hour", "repeats", "median time to alert"
    length = f" ({60 * report['hours']:,.1f} min)" if report["hours"] else ""
    rules = [*report["rules"].items(), (f"all{length}", report)]
    _print_table([("rule", *columns), *((name, *cells(each)) for name, each in rules)])
    print()
    # Each different outcome, with the highest threshold that gives it.
    curve = {cells(point): f"{point['threshold']:.2f}" for point in report["curve"]}
    _print_table([("score from", *columns), *((score, *row) for row, score in curve.items())])


def _at_half(value: Any) -> Any:
    return value["0.5"] if isinstance(value, dict) else value


def _print_table(rows: Iterable[Sequence[str | float | None]]) -> None:
    """Scores are shown as percentages."""
    cells = [
        [c if isinstance(c, str) else "unmeasured" if c is None else f"{100 * c:.1f}" for c in row]
        for row in rows
    ]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *values in cells:
        print("  ".join([name.ljust(first), *map(str.rjust, values, widths)]).rstrip())
