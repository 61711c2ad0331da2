"""The first load, against a stock PyScript page that only imports NumPy."""

import gzip
from statistics import median
from urllib.parse import urlsplit

from maze.site.downloads import NUMPY, PYODIDE, PYSCRIPT, download, npm_files
from tests.benchmarks.harness import Row, ms

WHEEL = f"numpy-{NUMPY.version}-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
PAGE = b"""<!doctype html>
<title>Stock PyScript</title>
<script type="module" src="pyscript/dist/core.js"></script>
<script type="py" config="pyscript.toml">
import js, numpy
js.document.documentElement.setAttribute("data-ready", "")
</script>
"""
CONFIG = f"""interpreter = "./pyodide/pyodide.mjs"
packages = ["./{WHEEL}"]
packages_cache = "passthrough"
"""


def stock_files():
    files = {"index.html": PAGE, "pyscript.toml": CONFIG.encode()}
    files[WHEEL] = download(NUMPY).read_bytes()
    for folder, pin in (("pyscript", PYSCRIPT), ("pyodide", PYODIDE)):
        files |= {f"{folder}/{name}": content for name, content in npm_files(pin).items()}
    return {f"stock/{name}": content for name, content in files.items()}


def first_load(bench, path):
    with bench.visit(path) as page:
        return page.evaluate("window.readyAt"), set(page.requested)


def gzipped_megabytes(bench, urls):
    files = {bench.folder / urlsplit(url).path[1:] for url in urls if url.startswith(bench.url)}
    files = {path / "index.html" if path.is_dir() else path for path in files}
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files if path.exists()) / 1e6


def measure(bench):
    bench.publish(stock_files())
    # In turns, so that a busy spell of the machine slows both alike.
    loads = [[first_load(bench, path) for path in ("", "stock/")] for _ in range(bench.repeats)]
    ours, stock = (median(time for time, _ in side) for side in zip(*loads))
    title = "First load to `data-ready`"
    yield Row(title, ms(ours), f"stock page {ms(stock)}", ours / stock, "×", 0.5, 0.3)
    ours, stock = (gzipped_megabytes(bench, urls) for _, urls in loads[0])
    title = "First-load download, gzipped"
    yield Row(title, f"{ours:.1f} MB", f"stock page {stock:.1f} MB", ours, " MB", 8, 6)
