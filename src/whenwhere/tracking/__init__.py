"""From frames to tracked boxes: key frames, flow and association."""
