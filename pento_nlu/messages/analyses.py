"""An analysis as `Analysis.readings`. Nodes in the parser's process need not read it back."""

from pento_nlu.semantics.analysis import Analysis, analysis_from_json, analysis_to_json

_KEPT = 64
_recent: dict[str, Analysis] = {}


def packed(analysis: Analysis) -> str:
    if len(_recent) >= _KEPT:
        _recent.clear()
    _recent[text := analysis_to_json(analysis)] = analysis
    return text


def unpacked(text: str) -> Analysis:
    return _recent.get(text) or analysis_from_json(text)
