"""The parser node: edits of words in, the analysis so far out."""

from typing import Any

import pento_nlu.msg as msg
from pento_nlu.errors import InputError
from pento_nlu.messages.reading import edit_from_msg, nanoseconds
from pento_nlu.messages.writing import analysis_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.models import ModelNode, ModelSettings
from pento_nlu.nodes.node import Health
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.words.edits import Hypothesis, Transcript, Withdrawal


class ParserNode(ModelNode):
    NAME = "parser"
    SETTINGS = (ModelSettings,)

    def connect(self) -> None:
        self._edits = self._earlier_gaps = 0
        self._take_up_model()
        self._analyses = self.advertise(topics.ANALYSIS)
        self.follow_model()
        self.subscribe(topics.WORDS, self._on_edit)

    def health(self) -> Health:
        lost = self._earlier_gaps + self._transcript.gaps
        return Health(
            {"model": self._tag, "edits": self._edits, "utterances with lost words": lost}
        )

    def _take_up_model(self) -> None:
        self._tag = self.model_tag
        self._analyser = Analyser(self.model.domain, self.model.parser)
        self._transcript = Transcript(self.model.domain.lexicon.stop_words)

    def _on_edit(self, message: Any) -> None:
        edit = edit_from_msg(message)
        self._edits += 1
        if edit.sequence == 0 and self._tag != self.model_tag:
            self._earlier_gaps += self._transcript.gaps
            self._take_up_model()
        if not nanoseconds(message.header.stamp):
            message.header = self.header(ago=self.delay)
        for step in self._transcript.apply(edit):
            analysis = self._analysis(step)
            analysis.edit, analysis.utterance_id, analysis.model = (
                message,
                step.utterance,
                self._tag,
            )
            self._analyses.publish(analysis)

    def _analysis(self, step: Hypothesis | Withdrawal) -> Any:
        if isinstance(step, Withdrawal):
            return msg.Analysis(state=msg.Analysis.WITHDRAWN, text=step.reason)
        try:
            return analysis_to_msg(self._analyser.analyse(step.text), step)
        except InputError as error:
            return msg.Analysis(state=msg.Analysis.WITHDRAWN, text=str(error))
