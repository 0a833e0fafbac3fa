"""Processes for the work that would hold up the event loop."""
