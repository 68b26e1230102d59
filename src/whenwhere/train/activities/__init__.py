"""Training an activity model on feature files."""
