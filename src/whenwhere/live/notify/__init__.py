"""Telling of events: a durable queue for each receiver, and the ways of reaching one."""
