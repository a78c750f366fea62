"""Where this study's setting is not the paper's, counted on the corpus at hand."""

from pento_nlu.evaluation.sections import Remarks
from pento_nlu.study.experiments import Findings, with_source_labels
from pento_nlu.training import load_template


def differences(findings: Findings) -> Remarks:
    rows = findings.rows
    relabelled = sum(with_source_labels(row).gold != row.gold for row in rows)
    gaps = [row.meta["previous_gap"] for row in rows if "previous_gap" in row.meta]
    takes = [row for row in rows if row.gold["action"] == "take"]
    given_away = sum(row.gold["argument"] == row.scene.selected for row in takes)
    rule_6 = next(f.text for f in load_template("paper").formulas if "RMRS" in f.predicates)
    return Remarks(
        "How the setting differs",
        [
            f"Data. {len(rows)} utterances in {findings.folds} folds by {findings.grouping}. The "
            "paper has 1,489 in 10 folds, and does not say that they keep dialogues together.",
            f"Labels. In {relabelled} rows the source's option is a piece's id, which no word "
            "says. The 2012 model is trained and scored on the source's labels, like for like. "
            "The default model is trained on corrected labels, which have “none” there.",
            "Previous context. The source stores no previous action, so it is the dialogue's "
            f"preceding row, the turn just before in {gaps.count(0)} of {len(gaps)} cases. The "
            "paper had the true one. The selected piece counts as previous context. After a "
            f"missing turn it can give the answer away: in {given_away} of {len(takes)} takes the "
            "piece asked for is selected already, which flatters every model.",
            "Board. The source has cells only, so x and y are schematic.",
            "Rule 6 is misprinted: it has an argument missing, and one variable is both an anchor "
            "and an entity. We read it as: two predications are linked by one anchor, and their "
            f"roles in it bear on the properties of the object meant. In the template: {rule_6}",
            "Parser. Lemmas and RMRS come from this project's grammar and German lexicon, not from "
            "the parser of Peldszus et al. (2012). The hard-coded predictor is its resolver. "
            "Models learn from the readings that the rules choose; feedback varies only in tests.",
            "Engine. Inference is exact and each slot takes exactly one value, where the paper "
            "used Alchemy.",
            "Thresholds. The paper counts a slot below its threshold as wrong, but does not print "
            "the thresholds. Ours are set for a robot and exceed one half, so accuracies are of "
            "the most probable values. The first table also shows what our thresholds leave; the "
            "word-by-word tables and the curves use them.",
            "Recognised words. The 2012 model learns from transcripts alone, as in the paper. The "
            "default model also learns from the recognised words of its training folds.",
            "Metrics. The F-score is the mean of each utterance's own. The paper does not say "
            "whether first correct and first final count the deciding word; its 4.43% in "
            "utterances of at most 6 words is possible only if they do not, so ours do not.",
        ],
    )
