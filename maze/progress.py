"""How long work tells whoever is waiting that it is getting on."""

import time
from collections.abc import Callable
from typing import Any

listener: Callable[[Any], None] | None = None
_INTERVAL = 0.1
_last_told = 0.0


def report(share: float) -> None:
    """Say how much is done, from 0 to 1. It is cheap to call often."""
    global _last_told
    if listener and time.monotonic() - _last_told > _INTERVAL:
        _last_told = time.monotonic()
        listener(float(share))


def announce(news: object) -> None:
    """Pass on a partial result. Unlike a share, it is never dropped."""
    if listener:
        listener(news)
