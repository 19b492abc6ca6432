"""An answer's layout, kept apart from whether Discord or a terminal shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.text.words import Words


class Passage(NamedTuple):
    title: str
    lines: Sequence[str]

    def plain(self) -> list[str]:
        return [*filter(None, [self.title]), *(f"  {line}" for line in self.lines)]

    def markdown(self) -> list[str]:
        heading = [f"**{self.title}**"] if self.title else []
        return [*heading, *(f"- {line}" for line in self.lines)]


@dataclass(frozen=True)
class Report:
    """From the top: `reading`, a headline, the answer, lists, remarks, a hand, and small print."""

    headline: str
    lead: Sequence[str] = ()
    passages: Sequence[Passage] = ()
    remarks: Sequence[str] = ()
    code: str = ""
    notes: Sequence[str] = ()
    reading: Sequence[str] = ()
    """What the question was taken to be."""

    def plain(self) -> str:
        lines = [*self.reading, self.headline, *self.lead]
        for passage in self.passages:
            lines += ["", *passage.plain()]
        lines += ["", *self.remarks, *filter(None, [self.code]), *self.notes]
        return "\n".join(lines).rstrip()

    def markdown(self, say: Words, limit: int) -> str:
        """Within `limit` characters. Remarks go first, then the last list's lines, with a count."""
        remarks = list(self.remarks)
        passages = list(self.passages)
        omitted = 0
        while len(text := self._markdown(say, passages, remarks, omitted)) > limit:
            if remarks:
                remarks.pop()
            elif not passages:
                return text[:limit]
            else:
                title, items = passages.pop()
                if len(items) > 1:
                    passages.append(Passage(title, items[:-1]))
            omitted += 1
        return text

    def _markdown(
        self, say: Words, passages: list[Passage], remarks: list[str], omitted: int
    ) -> str:
        lines = [*self.reading, f"## {self.headline}", *self.lead]
        for passage in passages:
            lines += passage.markdown()
        if omitted:
            lines.append(say("score-more", count=omitted))
        lines += remarks
        if self.code:
            lines.append(f"`{self.code}`")
        lines += (f"-# {note}" for note in self.notes)
        return "\n".join(lines)
