"""The report: one HTML file that needs no network. Its style and scripts are in data/report."""

from pento_nlu.evaluation.report.page import write_report

__all__ = ["write_report"]
