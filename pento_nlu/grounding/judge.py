"""How probable the network finds the command of an interpretation."""

from pento_nlu.grounding.grounder import Grounder
from pento_nlu.interpretation import Interpretation
from pento_nlu.semantics.analysis import Analysis

# The network's probability is that of a row's label, and labels have slips of their own. A command
# is more probable than that by these odds, which were chosen on held-out dialogues.
_PARSED = 4.0  # the grammar found the command too
_PROPOSED = 3.0  # the network alone found it

_CONVINCING = 4.0  # a network that trusts a logical form this much leaves the grammar to decide


def belief_in_parsed(grounder: Grounder, analysis: Analysis, found: Interpretation) -> float:
    """The probability of a command that the grammar and the set operations have proposed.

    A network knows words only from recordings of single commands. For a sequence, or for words
    that no recording had, it starts from even odds and weighs the logical form alone.
    """
    is_single = sum(bool(clause.action) for clause in analysis.readings[0].clauses) <= 1
    if is_single and grounder.model.usage.words.issuperset(analysis.lemmas):
        return _scaled(grounder.probability(found, analysis), _PARSED)
    weight = grounder.weight_of_form(found)
    return 1.0 if weight >= _CONVINCING else _scaled(0.5, weight)


def belief_in_proposed(probability: float) -> float:
    """The probability of a command that is the network's own best frame."""
    return _scaled(probability, _PROPOSED)


def _scaled(probability: float, odds: float) -> float:
    return probability * odds / (probability * odds + 1 - probability)
