"""The address bar and the stored draft, which both follow the lesson."""

import asyncio
import json
from dataclasses import replace
from typing import TYPE_CHECKING

import js

from maze.errors import MazeError
from maze.lesson.examples import FIRST
from maze.lesson.links import open_link, settings_as_json, settings_from
from maze.lesson.settings import LONGEST_TEXT, Attachment, Settings
from maze.lesson.state import restated
from maze.web import dom

if TYPE_CHECKING:
    from maze.web.app import App

_DELAY = 0.2  # seconds; browsers refuse very frequent changes of address


class Address:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._due: asyncio.TimerHandle | None = None
        dom.on(js.window, "hashchange", lambda event: self._navigated(event.newURL))

    @property
    def base(self) -> str:
        return str(js.location.href).partition("#")[0]

    async def restore(self) -> None:
        """Begin with what was typed while loading, or else the draft, the link or an example."""
        lesson, fragment = self.app.lesson, js.location.hash
        if not self._restore_draft(fragment):
            lesson.open_example(FIRST)
            if len(fragment) > 1:
                await self.app.attempt(self._open(fragment))
        if typed := dom.element("source").value:
            lesson.open(typed)
        await self.app.source_panel.open_files(list(dom.element("file").files))

    def _restore_draft(self, fragment: str) -> bool:
        try:
            draft = json.loads(dom.recall("draft"))
            if fragment and fragment != draft["fragment"]:
                return False
            settings = settings_from(draft["settings"])[0]
            if not fragment:  # homework belongs to its link
                settings = replace(settings, hide=False, caption="")
            self.app.lesson.load(str(draft["text"]), settings)
        except (ValueError, KeyError, TypeError, AttributeError):
            return False
        return bool(draft["text"])

    async def _open(self, fragment: str) -> None:
        lesson = self.app.lesson
        content, settings, notices = open_link(fragment)
        lesson.remember()
        if isinstance(content, str):
            large = len(content) > LONGEST_TEXT
            lesson.load(Attachment("maze.txt", content.encode()) if large else content, settings)
        else:
            large = sum(maze.grid.walls.size for maze in content) > LONGEST_TEXT
            lesson.adopt(content, settings, await self.app.compute(large, restated, content))
        lesson.notices = notices

    async def _navigated(self, link: str) -> None:
        """Not `location`, which may have followed the old lesson again by now."""
        if link.partition("#")[2]:
            await self.app.attempt(self._open(link))
            self.app.refresh()

    def follow(self) -> None:
        if not self._due and not self.app.transport.playing:
            self._due = asyncio.get_event_loop().call_later(_DELAY, self.update)

    def update(self) -> None:
        self._due, lesson = None, self.app.lesson
        if self.app.transport.playing or (lesson.unread and self.app.busy):
            return
        if (link := self._link(lesson.settings)) != js.location.href:
            js.history.replaceState(None, "", link)
        if lesson.settings.embed:
            dom.put("open-full", href=self._link(replace(lesson.settings, embed=False)))
        self.save_draft()

    def _link(self, settings: Settings) -> str:
        try:
            return self.app.lesson.linker.link(self.base, settings)
        except MazeError:
            return self.base

    def save_draft(self) -> None:
        """With its address, so that a reload finds it but another link does not."""
        lesson = self.app.lesson
        if not lesson.settings.embed:
            text = lesson.source if isinstance(lesson.source, str) else ""
            settings = settings_as_json(lesson.settings)
            dom.store(
                "draft",
                json.dumps({"text": text, "settings": settings, "fragment": js.location.hash}),
            )
