"""The timeline: objects over time, hits, stages, the loop and the frame on show."""

from itertools import count

import numpy

from shiori.display.preview.canvas import Canvas
from shiori.display.preview.places import Box, Mouse
from shiori.tools.preview.screen import ACCENT, BLUE, EDGE, FAINT, GREEN, LINE, PLAIN, RED, WELL, Screen, faded
from shiori.tools.preview.session import Session

HEIGHT = 78
_TICK_ROOM = 70


class Timeline:
    def __init__(self, session: Session) -> None:
        self._session, self.box = session, Box(0, 0, 1, 1)
        self._loop_from: int | None = None  # while a loop is being dragged out

    def x_of(self, frame: float) -> float:
        return self.box.left + self.box.width * min(frame / self._session.length, 1)

    def _hear(self, mouse: Mouse) -> None:
        session = self._session
        frame = round(min(max((mouse.x - self.box.left) / self.box.width, 0), 1) * session.length)
        if mouse.action == "wheel":
            session.step(-int(numpy.sign(mouse.turns)))
        elif mouse.action == "press other":
            self._loop_from, session.loop = frame, None
        elif mouse.action == "release":
            self._loop_from = None
        elif self._loop_from is not None:
            session.loop_between(self._loop_from, frame)
        else:
            session.is_playing = False
            session.go_to(frame)

    def draw(self, screen: Screen, box: Box) -> None:
        session, canvas = self._session, screen.canvas
        ruler, self.box = box.above(LINE)
        reel, track = session.coming or session.reel, self.box
        screen.listen(box.inset(-8), self._hear)
        canvas.fill(track, WELL)
        self._draw_ruler(canvas, ruler)
        self._draw_counts(canvas, reel.counts)
        if session.loop:
            left, right = map(self.x_of, session.loop)
            canvas.fill(Box(left, track.top, right - left, track.height), faded(GREEN, 0.07))
            canvas.fill(Box(left, track.top, right - left, 3), GREEN)
        if hits := {round(self.x_of(frame)) + 0.5 for frame in reel.hits}:
            canvas.lines([[(x, track.bottom - 9), (x, track.bottom)] for x in hits], RED)

        free = track.left
        for frame, name in reel.landmarks.items():
            mark = Box(self.x_of(frame), track.top, 1, track.height)
            canvas.fill(mark, FAINT)
            if mark.left >= free:
                label = Box(mark.left + 4, track.top + 4, track.right - mark.left - 4, LINE)
                free = label.left + canvas.write(name, label, PLAIN)
        if reel.fault:
            left = self.x_of(reel.end + 1)
            canvas.fill(Box(left, track.top, max(track.right - left, 2), track.height), faded(RED, 0.3))

        x = self.x_of(session.target)
        canvas.fill(Box(x - 1, track.top, 2, track.height), ACCENT)
        canvas.strip([(x - 6, track.top - 5), (x + 6, track.top - 5), (x, track.top + 4)], ACCENT)

    def _draw_ruler(self, canvas: Canvas, ruler: Box) -> None:
        length = self._session.length
        gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        gap = next(gap for gap in gaps if gap >= length or gap / length * ruler.width >= _TICK_ROOM)
        for frame in range(0, length, gap):
            x = self.x_of(frame)
            canvas.fill(Box(x, ruler.top + 4, 1, ruler.height - 4 + self.box.height), faded(EDGE, 0.5))
            if x + _TICK_ROOM / 2 < ruler.right:
                canvas.write(f"{frame:,}", Box(x + 4, ruler.top, ruler.right - x - 4, LINE - 2), FAINT)

    def _draw_counts(self, canvas: Canvas, counts: list[int]) -> None:
        track, length = self.box, self._session.length
        frames = range(0, min(len(counts), length + 1), int(length / max(track.width, 1)) + 1)
        heights = numpy.array([counts[frame] for frame in frames])
        x = track.left + numpy.array(frames) / length * track.width
        y = track.bottom - heights / max(heights.max(), 1) * (track.height - 8)
        canvas.strip(numpy.stack([x, y, x, numpy.full_like(y, track.bottom)], axis=1), faded(BLUE, 0.25))
        canvas.lines(numpy.stack([x, y], axis=1)[None], faded(BLUE, 0.9))
