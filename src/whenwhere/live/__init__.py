"""Cameras, the event store, notifiers and the web page."""
