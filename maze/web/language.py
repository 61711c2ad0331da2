"""The page's language: choosing it, and translating the markup and messages."""

import json
import re
from collections.abc import Iterable
from typing import Any

import js

from maze.messages import spell
from maze.web import dom, files

_ATTRIBUTES = ("title", "aria-label", "placeholder", "alt")


class Language:
    def __init__(self) -> None:
        self.code = "en"
        self.catalogue: dict[str, str] = {}
        # The English is noted before anything else writes to the page.
        self._markup: list[tuple[Any, str, str]] = []
        self._pristine = [(node, node.data) for node in _text_nodes()]

    async def switch(self, code: str) -> None:
        if code == self.code:
            return
        self.catalogue = {} if code == "en" else json.loads(await files.fetch(f"i18n/{code}.json"))
        self.code = dom.root.lang = dom.element("language").value = code
        for node, english in self._pristine:
            words = english.strip()
            node.data = english.replace(words, self.catalogue.get(words, words))
        self._markup = self._markup or [
            (node, name, node.getAttribute(name))
            for name in _ATTRIBUTES
            for node in dom.document.querySelectorAll(f"[{name}]")
        ]
        for node, name, english in self._markup:
            node.setAttribute(name, self.catalogue.get(english, english))

    def spell(self, value: Any, base: int = 0) -> str:
        return spell(value, self.catalogue, base)

    def paragraph(self, sentences: Iterable[str], base: int = 0) -> str:
        """Chinese puts no space between sentences."""
        return (" " if self.code == "en" else "").join(self.spell(each, base) for each in sentences)


def preferred() -> str:
    if (chosen := dom.recall("language")) in ("en", "zh-Hans", "zh-Hant"):
        return chosen
    for tag in js.navigator.languages:
        if re.match(r"zh-(hant|tw|hk|mo)|yue", tag.lower()):
            return "zh-Hant"
        if tag[:2] in ("zh", "en"):
            return "zh-Hans" if tag[:2] == "zh" else "en"
    return "en"


def _text_nodes() -> list[Any]:
    query = "//body//text()[normalize-space()][not(ancestor::*[@translate='no'] or parent::script)]"
    found = dom.document.evaluate(
        query, dom.document, None, js.XPathResult.ORDERED_NODE_SNAPSHOT_TYPE
    )
    return [found.snapshotItem(place) for place in range(found.snapshotLength)]
