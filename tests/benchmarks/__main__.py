"""Measure the built site in Chromium, and print a Markdown table."""

import argparse
import importlib
import os
import pkgutil
import platform
from pathlib import Path

from tests.benchmarks.harness import open_bench


def sections():
    names = (found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]))
    modules = {
        name: importlib.import_module(f"{__package__}.{name}")
        for name in names
        if not name.startswith("_")
    }
    return {name: module.measure for name, module in modules.items() if hasattr(module, "measure")}


def main():
    known = sections()
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(known)}; by default all")
    parser.add_argument("--repeats", type=int, default=5, help="runs behind each median")
    args = parser.parse_args()
    if unknown := set(args.sections) - set(known):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    if args.repeats < 1:
        parser.error("--repeats must be at least 1")
    with open_bench(args.repeats) as bench:
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"Chromium {bench.browser.version}, {machine}, medians of {args.repeats}\n")
        print("| Measure | Maze Lab | Compared with | Result | Must reach | Aim | Verdict |")
        print("|---|---|---|---|---|---|---|")
        for name in args.sections or known:
            for row in known[name](bench):
                print(row, flush=True)


if __name__ == "__main__":
    main()
