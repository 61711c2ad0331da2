"""The page: the only package that touches the browser."""


def start() -> None:
    from maze.web.app import App

    App().start()
