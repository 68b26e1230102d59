"""From video to feature vectors."""
