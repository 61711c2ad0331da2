import sys

sys.path[:0] = ["maze.zip"]
sys.path.append("classroom.zip")

import maze

maze.__path__.append("modes.zip/maze")

from maze.web.in_worker import listen

listen()
