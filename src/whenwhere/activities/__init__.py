"""From features to scores to segments."""
