"""Compiles modules to bytecode archives. This file runs inside Pyodide, at build time."""

import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

JOB = Path("/job")
STANDARD = "/lib/python314.zip/"
# Documentation, and linear algebra that nothing here calls: a third of NumPy's import time.
EMPTIED = ("numpy/_core/_add_newdocs", "numpy/_core/_add_newdocs_scalars")
EMPTIED_EXTENSION = "numpy/linalg/_umath_linalg"


def bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)


def write_archive(name: str, files: dict[str, bytes], keep_source: tuple[str, ...] = ()) -> None:
    with zipfile.ZipFile(JOB / "out" / name, "w") as archive:
        for path, content in sorted(files.items()):
            members = {path: content}
            if path.endswith(".py"):
                members = members if path.startswith(keep_source) else {}
                members[path + "c"] = bytecode(content, path)
            for member, data in members.items():
                archive.writestr(zipfile.ZipInfo(member), data, zipfile.ZIP_DEFLATED, 9)


def loaded_after(names: list[str], prefix: str) -> set[str]:
    for name in names:
        importlib.import_module(name)
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {path.removeprefix(prefix) for path in paths if path.startswith(prefix)}


def trim_runtime(page: list[str], classroom: list[str]) -> None:
    """Keep what the page's imports really load, and put what only students import aside."""
    wheel = zipfile.ZipFile(JOB / "numpy.whl")
    wheel.extractall("/tmp/wheel")
    sys.path.append("/tmp/wheel")
    standard = zipfile.ZipFile(STANDARD.rstrip("/"))
    needed = loaded_after(page, STANDARD)
    needed |= {name for name in standard.namelist() if name.startswith(("pyodide/", "_pyodide/"))}
    numpy = {name: wheel.read(name) for name in loaded_after([], "/tmp/wheel/")}
    numpy = {name: data for name, data in numpy.items() if not name.startswith(EMPTIED_EXTENSION)}
    numpy |= {f"{name}.py": b"" for name in (*EMPTIED, EMPTIED_EXTENSION)}
    write_archive("numpy.zip", numpy)
    write_archive("python_stdlib.zip", {name: standard.read(name) for name in needed})
    extra = loaded_after(classroom, STANDARD) - needed
    write_archive("classroom.zip", {name: standard.read(name) for name in extra})


def main() -> None:
    order = json.loads((JOB / "order.json").read_text())
    (JOB / "out").mkdir()
    if "page" in order:
        trim_runtime(order["page"], order["classroom"])
    for name, paths in order.get("archives", {}).items():
        files = {path: (JOB / path).read_bytes() for path in paths}
        write_archive(name, files, tuple(order["keep_source"]))


if __name__ == "__main__":
    main()
