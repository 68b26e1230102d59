"""Scoring protocols, on NumPy arrays."""
