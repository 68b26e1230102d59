"""From one frame to its boxes."""
