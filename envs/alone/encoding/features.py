"""A row of features for each action. Each side's rows are in a module of their own."""

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis
from xenogym.envs.alone.encoding import evil_features, hero_features
from xenogym.envs.core.engine.writer import ObservationWriter


def write_features(analysis: Analysis, choices: list[int], writer: ObservationWriter) -> None:
    if isinstance(analysis, HeroAnalysis):
        hero_features.write_rows(analysis, choices, writer)
    else:
        evil_features.write_rows(analysis, choices, writer)
