import sys

sys.path.insert(0, "numpy.zip")
sys.path.insert(0, "maze.zip")
sys.path.append("classroom.zip")

from maze.web import start_worker

xworker = start_worker()  # PyScript delivers messages through this name
