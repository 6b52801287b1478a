"""Servers under load. `make bench` runs it, and docs/performance.md has the method."""
