"""The Code tab: a student's solver runs in a worker of its own, and is judged here."""

import asyncio
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, NamedTuple

import maze as library
from maze.errors import MazeError
from maze.lesson.runs import Run
from maze.lesson.settings import END
from maze.messages import say
from maze.model import Maze
from maze.practice.replay import Replay, Task
from maze.practice.runner import MOST_OUTPUT, run_solver
from maze.practice.starters import HARD_CASES, STARTERS
from maze.practice.verdict import Still, Verdict, check_size
from maze.solving import is_large
from maze.web import dom
from maze.web.mode import Mode
from maze.web.modes.editor import Editor
from maze.web.workers import Worker

if TYPE_CHECKING:
    from maze.web.app import App

_TIME_LIMIT = 10


class Attempt(NamedTuple):
    maze: Maze
    verdict: Verdict
    report: dict[str, Any]


class Case(NamedTuple):
    name: str
    opens: dict[str, Any]  # the settings that show its maze, and any text
    attempt: Attempt


class CodeMode(Mode):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.worker = Worker(trusted=False)
        self.worker.start()
        self.editor = Editor(STARTERS["skeleton"][1], lambda: self._begin(self._run_one()))
        self._attempt: Attempt | None = None
        self._shown = Verdict("", [])
        self._cases: list[Case] = []
        self._printed = ""
        self._task: asyncio.Task[None] | None = None
        dom.on_click("run-code", lambda: self._begin(self._run_one()))
        dom.on_click("check-all", lambda: self._begin(self._run_all()))
        dom.on_click("stop-code", self.leave)
        dom.on("starter", "change", self._start_from)
        dom.on(
            "code-file", "change", lambda event: app.attempt(self.editor.open(event.target.files))
        )
        dom.on("editor", "drop", self._dropped)
        dom.on("code-cases", "click", self._open_case)

    async def prepare(self, maze: Maze) -> Run:
        check_size(maze)
        maze = self.app.lesson.ruled(maze, "bfs")
        if not (self._attempt and self._attempt.maze == maze):
            if self._attempt:
                self._attempt, self._shown = None, Verdict("", [])
            return Still(maze)
        replay = Replay(*self._attempt)
        await self.app.in_slices(replay.record())
        return replay

    def leave(self) -> None:
        if self._task:
            self._task.cancel()

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        if self._task:
            work.close()
            return
        self._printed, self._cases, self._attempt = "", [], None
        self._task = dom.spawn(work)
        self._task.add_done_callback(self._finished)
        self._show(Verdict("", [say("Running…")]))

    def _finished(self, task: "asyncio.Task[None]") -> None:
        self._task = None
        if task.cancelled():
            self._shown = Verdict("stopped", [say("Stopped.")])
        elif error := task.exception():
            self._shown = Verdict("error", [getattr(error, "message", repr(error))])
        self.worker.start()  # a fresh one, if the last was ended
        self.render()

    async def _try(self, maze: Maze) -> Attempt:
        check_size(maze)
        maze, code = self.app.lesson.ruled(maze, "bfs"), self.editor.text
        task = await self.app.compute(is_large(maze), Task, maze)
        try:
            await self.worker.started()
            call = self.worker.call(run_solver, code, task.maze, task.goal, on_news=self._print)
            report = await asyncio.wait_for(call, _TIME_LIMIT)
        except TimeoutError:
            line = say(
                "Stopped after {limit} seconds. Is there a loop that never ends?", limit=_TIME_LIMIT
            )
            return Attempt(maze, Verdict("stopped", [line]), {})
        except MazeError as error:
            return Attempt(maze, Verdict("error", [error.message]), {})
        if report.get("spent"):
            self.worker.stop()  # WebAssembly never gives memory back
        return Attempt(maze, task.verdict(report, code), report)

    async def _run_one(self) -> None:
        await self.app.settled()
        attempt = self._attempt = await self._try(self.app.lesson.maze)
        self.app.change(step=END)
        await self.app.settled()
        # `prepare` drops an attempt if the maze was changed while it ran.
        self._shown = attempt.verdict if self._attempt else Verdict("", [])

    def _all_cases(self) -> list[tuple[str, dict[str, Any], Maze]]:
        mazes = self.app.lesson.mazes
        if len(mazes) > 1:
            return [
                (say("Maze {number}", number=index + 1), {"index": index}, maze)
                for index, maze in enumerate(mazes)
                if not maze.error
            ]
        return [
            (name, {"text": text, "goal": goal}, library.read(text, goal=goal)[0])
            for name, text, goal in HARD_CASES
        ]

    async def _run_all(self) -> None:
        await self.app.settled()
        cases = self._all_cases()
        for name, opens, maze in cases:
            self._cases.append(Case(name, opens, await self._try(maze)))
            if len(cases) < 50:
                self.render()
            if self._cases[-1].attempt.verdict.status == "stopped":
                break  # or every other case might take as long
        statuses = [case.attempt.verdict.status for case in self._cases]
        worst = next(
            status for status in ("stopped", "error", "wrong", "correct") if status in statuses
        )
        self._shown = Verdict(
            worst,
            [
                say(
                    "{count} of {total} are correct.",
                    count=statuses.count("correct"),
                    total=len(cases),
                )
            ],
        )

    def _open_case(self, event: Any) -> None:
        if (place := dom.data_of(event, "case")) is None:
            return
        case, lesson = self._cases[int(place)], self.app.lesson
        if "text" in case.opens:
            lesson.remember()
            lesson.open(case.opens["text"], goal=case.opens["goal"])
        else:
            lesson.change(start=None, goal=None, **case.opens)
        self._attempt, self._shown = case.attempt, case.attempt.verdict
        self.app.change(step=END)

    def _dropped(self, event: Any) -> Any:
        if not (chosen := list(event.dataTransfer.files)):
            return None
        event.preventDefault()
        event.stopPropagation()  # or the page would take it for a maze
        dom.set_attribute(dom.root, "data-dropping", False)
        return self.app.attempt(self.editor.open(chosen))

    def _start_from(self, event: Any) -> None:
        if key := event.target.value:
            event.target.value = ""
            self.editor.replace(STARTERS[key][1])

    def _print(self, text: str) -> None:
        self._printed += str(text)
        shown = self._printed[:MOST_OUTPUT]
        if len(self._printed) > MOST_OUTPUT:
            shown += "\n" + self.app.spell(say("The rest of the output is cut off."))
        dom.put("code-output", textContent=shown, hidden=not shown)

    def _show(self, verdict: Verdict) -> None:
        self._shown = verdict
        self.render()

    def render(self) -> None:
        spell, running = self.app.spell, bool(self._task)
        if dom.changed("starter", "language", self.app.language.code):
            choices = [
                ("", say("Start from…")),
                *((key, name) for key, (name, _) in STARTERS.items()),
            ]
            dom.fill_select(dom.element("starter"), ((key, spell(name)) for key, name in choices))
        for name in ("run-code", "check-all"):
            dom.put(name, disabled=running)
        dom.put("stop-code", disabled=not running)
        # A student's code always counts from 0.
        dom.put(
            "code-result", textContent="\n".join(map(self.app.language.spell, self._shown.lines))
        )
        dom.set_attribute(
            dom.element("code-result"),
            "data-status",
            None if running else self._shown.status or None,
        )
        self._print("")
        rows = (
            dom.table_row(
                [
                    dom.make("button", spell(case.name), class_="link", data_case=place),
                    self.app.language.spell(verdict.lines[0]),
                ],
                data_status=verdict.status,
            )
            for place, case in enumerate(self._cases)
            for verdict in [case.attempt.verdict]
        )
        dom.element("code-cases").replaceChildren(*rows)

    def render_step(self) -> None:
        self.editor.highlight(self.app.run.line() if self.app.run else 0)


MODE = CodeMode
