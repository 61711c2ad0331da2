import sys

sys.path[:0] = ["maze.zip", "classroom.zip"]

from maze.web import start_worker

start_worker()
