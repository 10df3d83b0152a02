"""Playing in text, for language models: an environment, an agent, and the prompts of both."""

from xenogym.language.agent import LanguageAgent
from xenogym.language.dialogue import Counts, UnreadableAnswer
from xenogym.language.environment import TextEnv, env
from xenogym.language.prompts import Prompt, Prompter

__all__ = ["Counts", "LanguageAgent", "Prompt", "Prompter", "TextEnv", "UnreadableAnswer", "env"]
