import sys

sys.path[:0] = ["maze.zip", "classroom.zip"]

from maze.web import start_worker

xworker = start_worker()  # PyScript delivers messages through this name
