"""Colours by name, for light and dark pages."""

Palette = dict[str, str]

_NETS = "#d92d20 #1570ef #079455 #b54708 #7839ee #0e7090 #c11574 #667000 #e04f16 #444ce7"
_DARK_NETS = "#f97066 #53b1fd #47cd89 #fdb022 #b692f6 #22ccee #f670c7 #c3d532 #ff9c66 #a4bcfd"
NET_COLOURS = len(_NETS.split())

LIGHT: Palette = {
    "paper": "#ffffff", "floor": "#ffffff", "wall": "#263246", "lines": "#0f172a18",
    "ink": "#101828", "faint": "#5b6577", "fog": "#aab2c0", "terrain": "#8a5a1e",
    "frontier": "#fde68a", "frontier-mark": "#b45309", "visited": "#c7e0fb",
    "visited-mark": "#5b93d6",
    "abandoned": "#dfe2e8", "abandoned-mark": "#8a94a6", "traced": "#fed7aa", "noted": "#e9d5ff",
    "noted-mark": "#7e22ce", "path": "#ea580c", "start": "#087443", "goal": "#c01048",
    "current": "#6d28d9", "fault": "#e00000",
    "path-band": "#fdab6b",
} | {f"net-{number}": colour for number, colour in enumerate(_NETS.split())}  # fmt: skip

DARK: Palette = {
    "paper": "#161c28", "floor": "#161c28", "wall": "#8391a9", "lines": "#ffffff14",
    "ink": "#f2f4f7", "faint": "#a3adbd", "fog": "#05070b", "terrain": "#b9803a",
    "frontier": "#6e5410", "frontier-mark": "#fcd34d", "visited": "#1e3f6b",
    "visited-mark": "#6fa8ee",
    "abandoned": "#2c3444", "abandoned-mark": "#7d889b", "traced": "#743510", "noted": "#4c2380",
    "noted-mark": "#d8b4fe", "path": "#fb923c", "start": "#3ddc97", "goal": "#ff7a9c",
    "current": "#c4b5fd", "fault": "#ff5252",
    "path-band": "#a84a10",
} | {f"net-{number}": colour for number, colour in enumerate(_DARK_NETS.split())}  # fmt: skip

# Indexed by a cell's state, then the tones that are not states.
TONES = ("floor", "frontier", "visited", "abandoned", "traced", "noted", "wall", "fog", "path")
WALL, FOG, PATH = 6, 7, 8
