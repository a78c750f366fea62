"""The figures that the paper prints, in per cent."""

SLOTS = ("action", "argument", "option")

BASELINES = {
    "action majority": 33.55,
    "argument majority": 20.98,
    "option majority": 27.08,
    "frame majority": 3.67,
    "action contextual": 42.24,
}
"""Table 1."""

COMBINATIONS = {
    "WERP": (92.18, 88.88, 74.76),
    "WER": (81.06, 72.59, 34.36),
    "WEP": (91.63, 88.03, 72.68),
    "WE": (75.44, 65.72, 22.55),
    "WRP": (72.29, 61.61, 24.56),
    "WR": (18.15, 12.10, 0.0),
    "WP": (72.34, 61.67, 24.63),
    "W": (18.32, 12.21, 0.0),
    "ERP": (90.68, 85.68, 63.75),
    "ER": (68.94, 56.26, 0.0),
    "EP": (90.67, 85.68, 63.89),
    "E": (69.10, 56.39, 0.0),
    "RP": (72.29, 61.61, 24.56),
    "R": (18.15, 12.10, 0.0),
    "P": (72.30, 61.63, 24.69),
    "": (18.15, 12.10, 0.0),
}
"""Table 2: F-score, slot and frame accuracy with World, EPs (words), RMRS and Previous context."""

FULL = "WERP"
WITHOUT_CONTEXT = "WER"

RECOGNISED = {
    "WERP": (86.76, 81.61, 61.21),
    "WER": (68.20, 58.61, 19.19),
    "WEP": (86.47, 80.69, 58.18),
}
"""The brackets of table 2: trained on transcripts, tested on a recogniser's words."""

HARD_CODED = (None, 38.2, None)
FEEDBACK = {
    "none": (92.18, 88.88, 74.76),
    "rules": (92.26, 88.94, 74.69),
    "mln": (92.29, 89.01, 74.96),
}
FEEDBACK_TESTS = {
    ("rules", "none"): "t = 3.313, p < 0.001",
    ("mln", "none"): "t = 3.67, p < 0.001",
    ("mln", "rules"): "not significant",
}
"""Table 3, and its tests of the F-score."""

FIRST_CORRECT = {
    "action": {"1-6": 4.43, "7-8": 9.17, "9+": 6.80},
    "argument": {"1-6": 12.12, "7-8": 11.14, "9+": 8.08},
    "option": {"1-6": 7.62, "7-8": 27.75, "9+": 26.73},
}
FIRST_FINAL = {
    "action": {"1-6": 29.47, "7-8": 31.57, "9+": 28.47},
    "argument": {"1-6": 38.26, "7-8": 36.10, "9+": 30.84},
    "option": {"1-6": 45.13, "7-8": 56.68, "9+": 59.36},
}
EDIT_OVERHEAD = {"action": {"all": 4.28}, "argument": {"all": 5.72}, "option": {"all": 13.96}}
"""Table 4, by slot and length."""
