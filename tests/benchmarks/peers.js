// The JavaScript searches that Maze Lab is compared with. Each is timed from a matrix of walls,
// an array of rows, to the whole path. `packages` holds the sources of the CommonJS modules.
(packages) => {
  const loaded = {};
  function load(address) {
    if (!loaded[address]) {
      const module = (loaded[address] = { exports: {} });
      const require = (name) =>
        load(name[0] === "." ? new URL(name + ".js", "file://" + address).pathname : `/${name}/index.js`);
      new Function("module", "exports", "require", packages[address])(module, module.exports, require);
    }
    return loaded[address].exports;
  }
  const PF = load("/pathfinding/index.js");
  let matrix;

  function withLibrary(finder, [startRow, startCol], [goalRow, goalCol]) {
    return finder.findPath(startCol, startRow, goalCol, goalRow, new PF.Grid(matrix));
  }

  function onTypedArrays(start, goal) {
    const width = matrix[0].length + 2; // with a wall all round, so that no move needs a check
    const shut = new Uint8Array(width * (matrix.length + 2)).fill(1);
    matrix.forEach((walls, row) => shut.set(walls, (row + 1) * width + 1));
    const [first, last] = [start, goal].map(([row, col]) => (row + 1) * width + col + 1);
    const queue = new Int32Array(shut.length);
    const cameFrom = new Int32Array(shut.length);
    const steps = [-width, width, -1, 1];
    queue[0] = first;
    shut[first] = 1;
    for (let head = 0, tail = 1; head < tail && queue[head] !== last; head++) {
      for (let way = 0; way < 4; way++) {
        const near = queue[head] + steps[way];
        if (!shut[near]) {
          shut[near] = 1;
          cameFrom[near] = queue[head];
          queue[tail++] = near;
        }
      }
    }
    const path = [];
    for (let cell = last; cell; cell = cameFrom[cell]) {
      path.push([(cell % width) - 1, Math.floor(cell / width) - 1]);
    }
    return path.reverse();
  }

  const octile = {
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  };
  const searches = {
    bfs: (start, goal) => withLibrary(new PF.BreadthFirstFinder(), start, goal),
    astar: (start, goal) => withLibrary(new PF.AStarFinder(octile), start, goal),
    floor: onTypedArrays,
  };

  window.peers = {
    async load(path, side) {
      const bytes = new Uint8Array(await (await fetch(path, { cache: "no-store" })).arrayBuffer());
      const row = (_, index) => Array.from(bytes.subarray(index * side, (index + 1) * side));
      matrix = Array.from({ length: side }, row);
    },
    solve(start, goal, search) {
      const began = performance.now();
      const path = searches[search](start, goal);
      return { time: performance.now() - began, length: PF.Util.pathLength(path) };
    },
  };
}
