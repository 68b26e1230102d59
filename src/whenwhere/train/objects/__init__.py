"""Training a detector: from labelled footage to a model folder."""
