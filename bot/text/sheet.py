"""An answer's layout, kept apart from whether Discord or a terminal shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.text.words import Words


class Section(NamedTuple):
    title: str
    lines: Sequence[str]


@dataclass(frozen=True)
class Sheet:
    """From the top: a headline, the lines that answer, lists, remarks, a hand, and small print."""

    headline: str
    lead: Sequence[str] = ()
    sections: Sequence[Section] = ()
    remarks: Sequence[str] = ()
    code: str = ""
    notes: Sequence[str] = ()

    def plain(self) -> str:
        lines = [self.headline, *self.lead]
        for title, items in self.sections:
            lines += ["", *filter(None, [title]), *(f"  {item}" for item in items)]
        lines += ["", *self.remarks, *filter(None, [self.code]), *self.notes]
        return "\n".join(lines).rstrip()

    def markdown(self, say: Words, limit: int) -> str:
        """Within `limit` characters. Remarks go first, then the last list's lines, with a count."""
        remarks = list(self.remarks)
        sections = list(self.sections)
        omitted = 0
        while len(text := self._markdown(say, sections, remarks, omitted)) > limit:
            if remarks:
                remarks.pop()
            elif not sections:
                return text[:limit]
            else:
                title, items = sections.pop()
                if len(items) > 1:
                    sections.append(Section(title, items[:-1]))
            omitted += 1
        return text

    def _markdown(
        self, say: Words, sections: list[Section], remarks: list[str], omitted: int
    ) -> str:
        lines = [f"## {self.headline}", *self.lead]
        for title, items in sections:
            if title:
                lines.append(f"**{title}**")
            lines += (f"- {item}" for item in items)
        if omitted:
            lines.append(say("score-more", count=omitted))
        lines += remarks
        if self.code:
            lines.append(f"`{self.code}`")
        lines += (f"-# {note}" for note in self.notes)
        return "\n".join(lines)
