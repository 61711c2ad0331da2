"""From mazes and runs to text, pixels and SVG."""
