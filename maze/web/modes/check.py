"""The Check answers tab."""

from typing import TYPE_CHECKING, Any

from maze.errors import MazeError
from maze.lesson.runs import Run
from maze.lesson.timeline import Timeline
from maze.messages import say
from maze.model import Maze
from maze.practice.answers import Answer, check_answers, compare_trace
from maze.practice.verdict import Still, best_outcome, check_size
from maze.solving import TEXTBOOK_CELLS, is_large
from maze.views.text import csv_text
from maze.web import dom
from maze.web.mode import Mode

if TYPE_CHECKING:
    from maze.web.app import App


class CheckMode(Mode):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._answers: list[Answer] = []
        self._chosen: int | None = None
        self._finding: tuple[list[str], int] = [], 0
        for name in ("answers", "trace"):
            dom.element(name).value = dom.element(name).value or dom.recall(name)
            dom.on(name, "input", self._typed)
        dom.on("verdicts", "click", self._choose)
        dom.on_click("answers-csv", self._download)

    async def prepare(self, maze: Maze) -> Run:
        check_size(maze)
        app, ruled = self.app, self.app.lesson.ruled(maze, self.app.settings.solver)
        best = await app.compute(is_large(maze), best_outcome, ruled)
        answers: list[Answer] = []
        await app.in_slices(
            map(
                answers.append,
                check_answers(dom.element("answers").value, ruled, best, app.settings.base),
            )
        )
        self._answers, self._finding = answers, ([], 0)
        if self._chosen is not None and self._chosen < len(answers):
            return Still(ruled, answers[self._chosen].verdict)
        trace = dom.element("trace").value.strip()
        if not trace or app.settings.hide:
            return Still(ruled)
        run = await self.solved(maze, app.settings.solver)
        try:
            check_size(maze, TEXTBOOK_CELLS)
            assert isinstance(run, Timeline)
            position, lines, base = compare_trace(trace, run, app.settings.base)
            app.lesson.change(step=position)
            self._finding = lines, base
        except MazeError as error:
            self._finding = [error.message], 0
        return run

    def _typed(self, event: Any) -> None:
        dom.store(event.target.id, event.target.value)
        self._chosen = None
        self.app.refresh(0.1)

    def _choose(self, event: Any) -> None:
        if (place := dom.data_of(event, "answer")) is not None:
            self._chosen = int(place)
            self.app.refresh()

    def _words(self, answer: Answer) -> str:
        return self.app.language.spell(answer.verdict.lines[0], answer.base)

    def render(self) -> None:
        answers, (lines, base) = self._answers, self._finding
        correct = sum(answer.verdict.status == "correct" for answer in answers)
        summary = say("{count} of {total} are correct.", count=correct, total=len(answers))
        dom.put("answers-summary", textContent=self.app.spell(summary) if answers else "")
        dom.put("trace", disabled=self.app.settings.hide)  # its replay would show the answer
        dom.put("answers-csv", disabled=not answers)
        dom.put(
            "trace-result",
            textContent=self.app.language.paragraph(lines, base),
        )
        rows = [(answer.name, self._words(answer), answer.verdict.status) for answer in answers]
        if dom.changed("verdicts", "rows", rows):
            dom.element("verdicts").replaceChildren()
            for place, (name, words, status) in enumerate(rows):
                button = dom.make("button", name or "?", class_="link", data_answer=place)
                dom.element("verdicts").append(dom.table_row([button, words], data_status=status))

    def _download(self) -> None:
        rows: list[list[object]] = [["name", "status", "moves", "shortest", "verdict"]]
        for answer in self._answers:
            status, _, path, _, shortest = answer.verdict
            moves = len(path) - 1 if path and status == "correct" else None
            rows.append(
                [answer.name, status, moves, "yes" if shortest else "no", self._words(answer)]
            )
        dom.download("answers.csv", csv_text(rows))


MODE = CheckMode
