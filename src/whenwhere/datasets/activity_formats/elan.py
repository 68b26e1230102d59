"""ELAN's `.eaf`: tiers of annotations between time slots, in milliseconds. One file to a video."""

from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from whenwhere.datasets.activity_draft import ActivityDraft
from whenwhere.datasets.annotations import ActivityLabels
from whenwhere.datasets.documents import Entry, read_xml, validated, write_xml
from whenwhere.datasets.output import Output
from whenwhere.errors import InputError
from whenwhere.limits import MAX_DEPTH
from whenwhere.names import split_suffix

SUFFIXES = (".eaf",)
_SCHEMA = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"


class Times(Entry):
    TIME_VALUE: float | None = None
    TIME_ORIGIN: float = 0


def recognises(path: Path, text: str) -> bool:
    return "<ANNOTATION_DOCUMENT" in text


def read(path: Path, draft: ActivityDraft) -> None:
    root = read_xml(path)
    video, origin = path.stem, 0.0
    for media in root.iterfind("HEADER/MEDIA_DESCRIPTOR"):
        name, suffix = split_suffix(media.get("MEDIA_URL") or media.get("RELATIVE_MEDIA_URL", ""))
        if suffix:
            video = unquote(name.rpartition("/")[2])
            origin = validated(Times, media.attrib, str(path)).TIME_ORIGIN
            break
    video = root.findtext("HEADER/PROPERTY[@NAME='video']") or video
    draft.video(str(path), video)

    slots = root.findall("TIME_ORDER/TIME_SLOT")
    values = [validated(Times, slot.attrib, f"{path}, time slot").TIME_VALUE for slot in slots]
    known = {row: value for row, value in enumerate(values) if value is not None}
    # A slot with no time lies somewhere between its neighbours, and ELAN shows it midway.
    filled = (
        np.interp(range(len(slots)), list(known), list(known.values())) if known else np.empty(0)
    )
    times = {
        s.get("TIME_SLOT_ID"): (t + origin) / 1000 for s, t in zip(slots, filled, strict=False)
    }

    spans = {}
    parents = {e.get("ANNOTATION_ID"): e.get("ANNOTATION_REF") for e in root.iter("REF_ANNOTATION")}
    for element in root.iter("ALIGNABLE_ANNOTATION"):
        ends = [times.get(element.get(f"TIME_SLOT_REF{end}")) for end in (1, 2)]
        spans[element.get("ANNOTATION_ID")] = [float(end) for end in ends if end is not None]
    for tier in root.iterfind("TIER"):
        for element in tier.iterfind("ANNOTATION/*"):
            chain = [element.get("ANNOTATION_ID")]
            while chain[-1] in parents and len(chain) <= MAX_DEPTH:
                chain.append(parents[chain[-1]])
            place, span = f"{path}, annotation {chain[0]}", spans.get(chain[-1], [])
            if len(span) != 2:
                raise InputError(f"{place}: leads to no time slots")
            label = " ".join(element.findtext("ANNOTATION_VALUE", "").split())
            draft.add(place, video, label or tier.get("TIER_ID", ""), span[0], span[1])


def write(labels: ActivityLabels, out: Output) -> None:
    date = datetime.now(UTC).isoformat(timespec="seconds")
    for video, timeline in labels.videos.items():
        root = Element("ANNOTATION_DOCUMENT", AUTHOR="", DATE=date, FORMAT="3.0", VERSION="3.0")
        root.set(_SCHEMA, "http://www.mpi.nl/tools/elan/EAFv3.0.xsd")
        header = SubElement(root, "HEADER", MEDIA_FILE="", TIME_UNITS="milliseconds")
        file = quote(Path(video).name) + ("" if split_suffix(video)[1] else ".mp4")
        urls = {"MEDIA_URL": f"file:///{file}", "RELATIVE_MEDIA_URL": f"./{file}"}
        SubElement(header, "MEDIA_DESCRIPTOR", urls, MIME_TYPE="video/mp4")
        SubElement(header, "PROPERTY", NAME="video").text = video
        order = SubElement(root, "TIME_ORDER")
        segments = sorted(timeline.segments, key=lambda segment: segment.start)
        for time in sorted({round(1000 * time) for s in segments for time in (s.start, s.end)}):
            SubElement(order, "TIME_SLOT", TIME_SLOT_ID=f"ts{time}", TIME_VALUE=str(time))
        tiers: dict[tuple[str, int], tuple[Element, float]] = {}
        for number, s in enumerate(segments, 1):
            # Annotations on one tier may not overlap.
            level = next(n for n in count(1) if tiers.get((s.label, n), (root, 0))[1] <= s.start)
            if (s.label, level) in tiers:
                tier = tiers[s.label, level][0]
            else:
                name = s.label if level == 1 else f"{s.label} ({level})"
                tier = SubElement(root, "TIER", LINGUISTIC_TYPE_REF="activity", TIER_ID=name)
            tiers[s.label, level] = (tier, s.end)
            refs = {
                f"TIME_SLOT_REF{i}": f"ts{round(1000 * t)}" for i, t in ((1, s.start), (2, s.end))
            }
            wrapper = SubElement(tier, "ANNOTATION")
            annotation = SubElement(
                wrapper, "ALIGNABLE_ANNOTATION", refs, ANNOTATION_ID=f"a{number}"
            )
            SubElement(annotation, "ANNOTATION_VALUE").text = s.label
        SubElement(root, "LINGUISTIC_TYPE", LINGUISTIC_TYPE_ID="activity", TIME_ALIGNABLE="true")
        write_xml(out.file(f"{video}.eaf"), root)
