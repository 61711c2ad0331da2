"""What students do themselves: walk, predict, code and answer."""
