"""What counts as presence, for searches and alerts alike."""
