"""Benchmarks in real Chromium. Run `python -m tests.benchmarks [SECTION ...]`.

Every module here that has a function `measure(bench: Bench) -> Iterable[Row]` is a section.
"""
