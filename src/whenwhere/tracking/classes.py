"""Which classes a run tracks and reports, and from what scores."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from whenwhere.detectors.decoding import LOWEST_SCORE
from whenwhere.errors import InputError
from whenwhere.models.detector import TrackingConfig
from whenwhere.names import listing, match_classes

# A box with this share of its threshold keeps a track alive, but starts none (as in ByteTrack).
SUSTAINING_SHARE = 0.4

# For all classes, or for some by name.
MinScore = float | Mapping[str, float] | None


@dataclass(frozen=True, slots=True)
class Classes:
    """A box starts a track at its class's threshold, and is reported from its `min_scores`.

    Once it has a track, `track_scores` hold instead. Labels that share a number in `kinds` may name
    the same thing, so all of them are tracked if one is `reported`.
    """

    reported: tuple[str, ...]
    kinds: Mapping[str, int]
    thresholds: Mapping[str, float]
    min_scores: Mapping[str, float]
    track_scores: Mapping[str, float]

    @classmethod
    def choose(
        cls, config: TrackingConfig, labels: Collection[str] = (), min_score: MinScore = None
    ) -> Self:
        """With no `labels`, all. A class without a `min_score` is reported from its threshold."""
        sustained = config.sustained
        if min_score is not None and not isinstance(min_score, Mapping):
            if not 0 <= min_score <= 1:
                raise InputError(f"`min_score` is {min_score}; it must be from 0 to 1")
            min_score, sustained = dict.fromkeys(config.labels, min_score), {}
        matches = match_classes(labels, config.labels)
        for label in labels:
            if label not in matches:
                raise InputError(
                    f'no object is called "{label}"; this model finds {listing(config.labels, 100)}'
                )
        reported = tuple(k for k in config.labels if k in matches.values() or not labels)
        wanted = {config.kinds[label] for label in reported}
        kinds = {label: kind for label, kind in config.kinds.items() if kind in wanted}
        thresholds = {label: config.class_thresholds[label] for label in kinds}
        chosen = {**thresholds, **(min_score or {})}
        min_scores = {label: max(chosen[label], LOWEST_SCORE) for label in kinds}
        track_scores = {k: min(score, sustained.get(k, 1)) for k, score in min_scores.items()}
        return cls(reported, kinds, thresholds, min_scores, track_scores)

    @property
    def least_score(self) -> float:
        """No fainter box can matter."""
        return min(*self.track_scores.values(), SUSTAINING_SHARE * min(self.thresholds.values()))
