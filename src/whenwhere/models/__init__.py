"""The model folder and the runtime that executes it."""
