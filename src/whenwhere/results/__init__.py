"""Saved results: writing them, reading them back, and searching them."""
