"""How probable the network finds the command of an interpretation."""

from pento_nlu.grounding.grounder import Grounder
from pento_nlu.interpretation import Interpretation
from pento_nlu.semantics.analysis import Analysis

# The network is calibrated on labels, which have slips of their own, so a command is more probable
# than it says. With these odds the robot acts where held-out labels agree with it:
_PARSED = 4.0  # half of the time, if the grammar found the command too
_PROPOSED = 2.0  # two times in three, if the network alone found it

_CONVINCING = 4.0  # a network that trusts a logical form this much leaves the grammar to decide


def belief_in_parsed(grounder: Grounder, analysis: Analysis, found: Interpretation) -> float:
    """Returns the probability of a command that the grammar and the set operations have proposed.

    A network knows words only from recordings of single commands. For a sequence, or for words
    that no recording had, it starts from even odds and weighs the logical form alone.
    """
    is_single = sum(bool(clause.action) for clause in analysis.readings[0].clauses) <= 1
    if is_single and grounder.model.usage.words.issuperset(analysis.lemmas):
        return _scaled(grounder.probability(found, analysis), _PARSED)
    weight = grounder.weight_of_form(found)
    return 1.0 if weight >= _CONVINCING else _scaled(0.5, weight)


def belief_in_proposed(probability: float) -> float:
    """Returns the probability of a command that is the network's own best frame."""
    return _scaled(probability, _PROPOSED)


def _scaled(probability: float, odds: float) -> float:
    return probability * odds / (probability * odds + 1 - probability)
