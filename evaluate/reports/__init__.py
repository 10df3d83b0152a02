"""A study's findings for people: one page, which is printed and also written as HTML."""

from xenogym.evaluate.balancing import BalanceResult
from xenogym.evaluate.benchmarking import BenchmarkResult
from xenogym.evaluate.grading import DifficultyResult
from xenogym.evaluate.reports.balance_page import balance_page
from xenogym.evaluate.reports.benchmark_page import benchmark_page
from xenogym.evaluate.reports.difficulty_page import difficulty_page
from xenogym.evaluate.reports.page import Page
from xenogym.evaluate.study import Study


def page_for(study: Study) -> Page:
    if isinstance(study, BenchmarkResult):
        return benchmark_page(study)
    if isinstance(study, DifficultyResult):
        return difficulty_page(study)
    assert isinstance(study, BalanceResult)
    return balance_page(study)
