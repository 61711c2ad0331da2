"""Share: the link, its QR code, homework options and an embedding snippet."""

from collections.abc import Awaitable
from dataclasses import replace
from html import escape
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException
from pyscript import js_import

from maze.errors import MazeError
from maze.lesson.links import COMFORTABLE, warnings_for
from maze.lesson.settings import Attachment
from maze.messages import say
from maze.web import dom, files

if TYPE_CHECKING:
    from maze.web.app import App

_IFRAME = '<iframe src="{}" width="640" height="560" title="Maze Lab"></iframe>'


class ShareDialog:
    def __init__(self, app: "App") -> None:
        self.app = app
        dom.on("share-dialog", "input", self._edited)
        dom.on(dom.document, "pointerdown", self._close_if_outside)
        dom.on_click("share-file", self._download)

    async def open(self) -> None:
        settings, hide = self.app.settings, dom.element("share-hide")
        dom.element("share-caption").value = settings.caption
        hide.checked = hide.disabled = settings.hide
        self.app.address.update()
        dom.element("share-dialog").show()
        if shortest := self._show_links():
            copied = await dom.copy(dom.element("link"))
            status = (
                say("The link is copied.")
                if copied
                else say("The link is selected. Copy it with Ctrl+C, or press and hold.")
            )
            dom.put("share-status", textContent=self.app.spell(status))
        await self._show_qr(shortest)

    def _edited(self, _: Any) -> Awaitable[None]:
        return self._show_qr(self._show_links())

    def _show_links(self) -> str:
        """Returns the shortest form of the link, or nothing if there can be none."""
        app, hide = self.app, dom.element("share-hide").checked
        settings = replace(app.settings, caption=dom.element("share-caption").value, hide=hide)
        if hide:
            settings = replace(settings, step=0, mode=settings.mode.replace("compare", "solve"))
        link = shortest = snippet = ""
        try:
            link = app.lesson.linker.link(app.address.base, settings)
            shortest = app.lesson.linker.link(app.address.base, settings, shortest=True)
            embedded = app.lesson.linker.link(app.address.base, replace(settings, embed=True))
            snippet = _IFRAME.format(escape(embedded))
            warnings = warnings_for(link)
        except MazeError as error:
            warnings = [error.message]
        if len(shortest) > COMFORTABLE:
            warnings.append(say("The link is too long for a QR code."))
        dom.element("link").value, dom.element("embed").value = link, snippet
        dom.put("share-status", textContent="")
        dom.put("share-warning", textContent="\n".join(map(app.spell, warnings)))
        dom.put("share-file", hidden=0 < len(link) <= COMFORTABLE)
        return shortest

    async def _show_qr(self, link: str) -> None:
        dom.put("qr", hidden=True)
        if not 0 < len(link) <= COMFORTABLE:
            return
        try:
            (library,) = await js_import(files.url_of("runtime", "qrcode.mjs"))
        except JsException:
            self.app.notify(files.unavailable("qrcode.mjs").message)
            return
        code = library.qrcode(0, "L")
        code.addData(link)
        code.make()
        dom.put("qr", src=code.createDataURL(4, 16), hidden=False)

    def _close_if_outside(self, event: Any) -> None:
        if not event.target.closest("#share-dialog"):
            dom.element("share-dialog").close()

    def _download(self) -> None:
        source = self.app.lesson.source
        dom.download(*(source if isinstance(source, Attachment) else ("maze.txt", source)))


DIALOG = ShareDialog
