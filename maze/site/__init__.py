"""Fetching the runtime, building the site and serving it. Never loaded in the browser."""
