"""The talk that a gist leaves out, and the word classes by which it is judged."""

from typing import NamedTuple

from pento_nlu.semantics.gist import VERBS, Cutter, Gist
from pento_nlu.semantics.wording import Span, Wording

# These may put a request off, make it conditional or hand it to someone else.
COVERING = frozenset({"aside", "condition", "time", "report"})
# These end the reach of such words.
BREAKING = frozenset({"consequence", "insisting"})
NOW = frozenset({"present", "prompt"})
CLAUSAL = frozenset({"verdict", "copula", "question", "subject"})
SEPARATE = VERBS | {"reason", "consequence", "gerund", "participle"}
# A lead-in may end with these.
LICENSING = BREAKING | {"please", "opener", "link", "filler", "idiom"}
# A tail that begins with one of these is set off from the request.
OPENING = LICENSING | {"subject", "reason", "opening", "weak_opener", "search_for"}
OPENING |= {"afterthought", "repair", "mark"}
# These speak of objects and places.
NAMING = frozenset({"kind", "plural_kind", "property", "place"})
PREPOSITIONS = frozenset({"in", "into", "of", "from", "with", "relation", "relation_the", "all"})


class Remark(NamedTuple):
    """A stretch of talk, and the phrases in it."""

    start: int
    end: int
    spans: list[Span]

    def having(self, classes: frozenset[str] | set[str]) -> list[Span]:
        return [span for span in self.spans if span.word_class in classes]

    def begins_with(self, classes: frozenset[str] | set[str]) -> list[Span]:
        return [span for span in self.having(classes) if span.start == self.start]

    def ends_with(self, classes: frozenset[str] | set[str]) -> list[Span]:
        return [span for span in self.having(classes) if span.end == self.end]

    def after(self, classes: frozenset[str] | set[str]) -> "Remark":
        """Returns what follows the phrases of these classes with which it begins."""
        if not (first := self.begins_with(classes)):
            return self
        start = max(span.end for span in first)
        return Remark(start, self.end, [s for s in self.spans if s.start >= start]).after(classes)


class Talk:
    """The remarks around one gist. All but a last one are lead-ins to some part of it."""

    def __init__(self, wording: Wording, cutter: Cutter, gist: Gist) -> None:
        self.wording, self.cutter, self.gist = wording, cutter, gist
        self.has_mention = cutter.has_mention(gist)
        gaps = {gap: Remark(*gap, wording.free(*gap)) for gap in cutter.gaps(gist)}
        self.dropped = list(gaps.values())
        """The remarks, and also the padding and what is taken for revoked."""
        self.remarks = [gaps[gap] for gap in cutter.talk(gist)]
        self.padding = [gaps[gap] for gap in cutter.padding(gist)]
        self.leads = [remark for remark in self.remarks if remark.end < len(wording.tokens)]
