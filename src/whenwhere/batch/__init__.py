"""Many videos: on all cores, or on a Ray cluster."""
