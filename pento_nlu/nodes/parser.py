"""The parser node: edits of words in, the analysis so far out."""

from typing import Any

import pento_nlu.msg as msg
from pento_nlu.errors import InputError
from pento_nlu.messages.analyses import packed
from pento_nlu.messages.packing import pack_analysis
from pento_nlu.messages.reading import edit_from_msg, nanoseconds
from pento_nlu.nodes import topics
from pento_nlu.nodes.models import ModelNode, ModelSettings
from pento_nlu.nodes.node import Health
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.words.edits import Hypothesis, Transcript, Withdrawal


class ParserNode(ModelNode):
    NAME = "parser"
    SINGLE = True
    SETTINGS = (ModelSettings,)

    def connect(self) -> None:
        self._edits = self._earlier_gaps = 0
        self._take_up_model()
        self._analysis = msg.Analysis()  # filled in again each time, which is quicker
        self._analyses = self.advertise(topics.ANALYSIS)
        self._topic = self._analyses.topic_name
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
            message.header = self.dated_header()
        self._analysis.edit, self._analysis.model = message, self._tag
        for step in self._transcript.apply(edit):
            try:
                self._fill_in(step)
            except InputError as error:
                self._fill_in(Withdrawal(step.utterance, str(error)))
            for node in self.executor.get_nodes():
                if take_early := getattr(node, "take_early", None):
                    take_early(self._topic, self._analysis)
            self._analyses.publish(pack_analysis(self._analysis))

    def _fill_in(self, step: Hypothesis | Withdrawal) -> None:
        message = self._analysis
        message.utterance_id = step.utterance
        if isinstance(step, Withdrawal):
            message.state, message.text = msg.Analysis.WITHDRAWN, step.reason
            message.logical_form = message.readings = ""
            return
        message.state = msg.Analysis.FINAL if step.final else msg.Analysis.OPEN
        message.text = step.text
        analysis = self._analyser.analyse(message.text, step.final)
        message.logical_form, message.readings = str(analysis.readings[0]), packed(analysis)
