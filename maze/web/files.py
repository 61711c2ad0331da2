"""Fetching the site's own files, and opening the user's."""

import asyncio
import importlib
import io
import json
import zipfile
from functools import cache
from types import ModuleType
from typing import Any

import js
from pyodide.ffi import JsException

import maze
from maze.errors import MazeError, check_bytes
from maze.formats.picture_file import check_picture, is_picture
from maze.lesson.settings import Source, source_of
from maze.messages import say
from maze.web import dom

_modes_lock = asyncio.Lock()
_MODES_FOLDER = "/tmp/modes"


@cache
def site() -> dict[str, Any]:
    return dict(json.loads(dom.element("site").textContent))


def url_of(folder: str, name: str) -> str:
    return str(js.URL.new(site()[folder] + name, js.document.baseURI).href)


def unavailable(name: str) -> MazeError:
    return MazeError(
        say("{name} could not be downloaded. Check the network and reload.", name=name)
    )


async def fetch(name: str) -> bytes:
    try:
        response = await js.fetch(url_of("app", name))
        if response.ok:
            return bytes((await response.arrayBuffer()).to_bytes())
    except JsException:
        pass
    raise unavailable(name)


async def on_demand(name: str) -> ModuleType:
    """A module of maze.web.modes, whose archive is fetched the first time that one is wanted."""
    async with _modes_lock:
        if len(maze.__path__) == 1:
            zipfile.ZipFile(io.BytesIO(await fetch("modes.zip"))).extractall(_MODES_FOLDER)
            maze.__path__.append(f"{_MODES_FOLDER}/maze")
            maze.web.__path__.append(f"{_MODES_FOLDER}/maze/web")
    return importlib.import_module(f"maze.web.modes.{name}")


async def bytes_of(file: Any) -> bytes:
    check_bytes(file.size)
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise MazeError(say("{name} could not be read.", name=file.name)) from None


async def open_file(file: Any) -> Source:
    data = await bytes_of(file)
    if is_picture(data):
        check_picture(data)
    return source_of(data, file.name)
