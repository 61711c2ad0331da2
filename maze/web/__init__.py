"""The page: the only package that touches the browser."""


def start() -> None:
    from maze.web.app import App

    App().start()


def start_worker() -> object:
    import maze
    from maze.web.in_worker import listen

    maze.__path__.append("modes.zip/maze")
    return listen()
