"""What is worked out for one decision. Each side has a type of its own, as for knowledge."""

from xenogym.envs.alone.analysis.evil_analysis import EvilAnalysis
from xenogym.envs.alone.analysis.hero_analysis import HeroAnalysis

Analysis = HeroAnalysis | EvilAnalysis
