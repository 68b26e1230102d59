"""Where, when and for how long a target counts, for searches and alerts alike."""
