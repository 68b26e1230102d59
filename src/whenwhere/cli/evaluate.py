"""`whenwhere eval`."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

import whenwhere
from whenwhere.errors import IncompleteError, InputError

Truth = Annotated[Path, typer.Option(help="A file or folder of labels, in any known format.")]
Predictions = Annotated[Path | None, typer.Option(help="A file or folder of results to score.")]
Model = Annotated[str | None, typer.Option(help="A model to run and score.")]
Sources = Annotated[
    list[Path] | None, typer.Argument(metavar="SOURCE", help="What the model runs on.")
]
Split = Annotated[str | None, typer.Option(help="Score only train, val or test.")]
Json = Annotated[bool, typer.Option("--json", help="Print one object, with scores from 0 to 1.")]


def objects(
    truth: Truth,
    sources: Sources = None,
    predictions: Predictions = None,
    model: Model = None,
    every_frame: Annotated[
        bool, typer.Option("--every-frame", help="Turn key frames off.")
    ] = False,
    size: Annotated[
        int | None, typer.Option(min=32, help="The network's longer input side.")
    ] = None,
    split: Split = None,
    protocol: Annotated[str, typer.Option(help="Boxes have only this one.")] = "coco",
    as_json: Json = False,
) -> None:
    """Score boxes by COCO AP. Without SOURCE, a model runs on the footage beside the truth.

    Example: whenwhere eval objects --truth door.gt.txt --predictions door.jsonl
    """
    from whenwhere.evaluation.objects import score_model, score_predictions

    _check(predictions, model, sources or every_frame or size)
    if protocol.lower() != "coco":
        raise InputError(f'no protocol for boxes is called "{protocol}"; there is only coco')
    if predictions:
        scores = score_predictions(truth, predictions, split)
    else:
        scores = score_model(
            truth, whenwhere.load(model).objects, sources or (), split, every_frame, size
        )
    _finish(asdict(scores), None if as_json else _print_objects)


def activities(
    truth: Truth,
    sources: Sources = None,
    predictions: Predictions = None,
    model: Model = None,
    protocol: Annotated[
        str | None,
        typer.Option(help="One of frame, charades, thumos14, activitynet and segmentation."),
    ] = None,
    split: Split = None,
    as_json: Json = False,
) -> None:
    """Score activities. Predictions are segments, or the files that --scores writes.

    Example: whenwhere eval activities --truth test.csv --model falls/ videos/
    """
    from whenwhere.evaluation.activities import score_model, score_predictions

    _check(predictions, model, sources)
    if predictions:
        report = score_predictions(truth, predictions, protocol, split)
    elif sources:
        report = score_model(truth, whenwhere.load(model).folder, sources, protocol, split)
    else:
        raise InputError("--model needs a SOURCE to run on, such as a folder of videos")
    _finish(report, None if as_json else _print_activities)


def alerts(
    truth: Truth,
    sources: Annotated[
        list[Path] | None,
        typer.Argument(metavar="SOURCE", help="The videos; by default those beside the truth."),
    ] = None,
    predictions: Annotated[Path | None, typer.Option(help="The events that replay wrote.")] = None,
    model: Annotated[
        Path | None, typer.Option(help="A site file, whose rules are replayed and scored.")
    ] = None,
    camera: Annotated[str | None, typer.Option(help="The camera whose rules apply.")] = None,
    rule: Annotated[
        list[str] | None, typer.Option(help="Score only this rule. May be repeated.")
    ] = None,
    split: Split = None,
    as_json: Json = False,
) -> None:
    """Score alerts: events caught, false alerts per hour and time to alert.

    Example: whenwhere eval alerts --truth truth.csv --predictions events.jsonl videos/
    """
    from whenwhere.evaluation.alerts import score_predictions, score_site

    _check(predictions, model, camera)
    if predictions:
        report = score_predictions(truth, predictions, sources or (), rule or (), split)
    elif model:
        report = score_site(truth, model, sources or (), rule or (), split, camera)
    _finish(report, None if as_json else _print_alerts)


def _finish(report: dict[str, Any], show: Callable[[dict[str, Any]], None] | None) -> None:
    problems = report.pop("problems", ())
    if show:
        show(report)
    else:
        print(json.dumps(report))
    if problems:
        raise IncompleteError(*problems)


def _print_objects(report: dict[str, Any]) -> None:
    rows: list[Sequence[str | float | None]] = [("class", "boxes", "AP50", "AP75", "AP")]
    for name, s in [*report["classes"].items(), (f"all ({report['frames']:,} frames)", report)]:
        rows.append(
            (name, f"{s['boxes']:,}", s["ap50"], s["ap75"], s["ap"])
            if s
            else (name, "0", None, "", "")
        )
    _print_table(rows)


def _print_activities(report: dict[str, Any]) -> None:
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


def _print_alerts(report: dict[str, Any]) -> None:
    def cells(figures: dict[str, Any]) -> tuple[str | None, ...]:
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


def _check(predictions: Path | None, model: str | Path | None, running: object) -> None:
    if bool(predictions) == bool(model):
        raise InputError("give either --predictions or --model")
    if predictions and running:
        raise InputError(
            "SOURCE and the options for running a model go with --model, not --predictions"
        )


def _print_table(rows: Iterable[Sequence[str | float | None]]) -> None:
    """Scores are shown as percentages."""
    cells = [
        [c if isinstance(c, str) else "unmeasured" if c is None else f"{100 * c:.1f}" for c in row]
        for row in rows
    ]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *values in cells:
        print("  ".join([name.ljust(first), *map(str.rjust, values, widths)]).rstrip())
