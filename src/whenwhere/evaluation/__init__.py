"""Scoring results against labels: metrics and protocols."""
