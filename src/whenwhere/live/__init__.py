"""Cameras, rules, the event store, notifiers and the web page."""
