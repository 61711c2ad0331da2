"""Tabs and dialogs that are fetched only when first opened."""
