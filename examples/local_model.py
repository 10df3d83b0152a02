"""A Hugging Face chat model on your own machine. It needs `pip install transformers`.

python examples/local_model.py --game escape --moves 10
python examples/local_model.py --model path/to/folder
xenogym evaluate escape --games 10 --marines "examples.local_model:LocalModel(model=path/to/folder)"
"""

import argparse
from functools import cache
from typing import Any

import xenogym

DEFAULT_MODEL = "Qwen/Qwen3-4B-Instruct-2507"


@cache
def load(model: str) -> Any:
    """Each process loads the weights once, when it first needs them."""
    import torch
    from transformers import pipeline

    # Most weights are stored in 16 bits, which many CPUs multiply very slowly.
    dtype = "auto" if torch.accelerator.is_available() else "float32"
    return pipeline("text-generation", model=model, dtype=dtype)


def reply(model: str, messages: list[dict[str, str]], tokens: int) -> str:
    """It always takes the likeliest token, so that a seed fixes the whole game."""
    (output,) = load(model)(messages, max_new_tokens=tokens, do_sample=False)
    return str(output["generated_text"][-1]["content"])


class LocalModel(xenogym.language.LanguageAgent):
    """The model as an agent, for matches, studies and the browser."""

    def __init__(self, model: str = DEFAULT_MODEL, tokens: int = 512) -> None:
        super().__init__(lambda messages: reply(model, messages, tokens), chat=True, name=model)


def main() -> None:
    parser = argparse.ArgumentParser(description="Watch a model play.")
    parser.add_argument("--model", default=DEFAULT_MODEL, help="a name on the Hub, or a folder")
    parser.add_argument("--game", default="escape")
    parser.add_argument("--side", default="marines")
    parser.add_argument("--moves", type=int, default=10, help="stop after this many")
    parser.add_argument("--tokens", type=int, default=512, help="the longest reply")
    parser.add_argument("--max-chars", type=int, default=20_000, help="the longest prompt")
    given = parser.parse_args()

    env = xenogym.language.env(given.game, side=given.side, max_chars=given.max_chars)
    prompt, info = env.reset(seed=0)
    over = False
    while not over and info["decisions"] < given.moves:
        rules = {"role": "system", "content": info["rules"]}
        answer = reply(given.model, [rules, {"role": "user", "content": prompt}], given.tokens)
        prompt, _, over, _, info = env.step(answer)
        played = f"{'At random' if info['fallback'] else 'Played'}: {info['move']}"
        print(f"> {answer}\n{played if info['move'] else info['problem']}\n")
    print(prompt if over else "The game is not over.")
    print(f"{info['fallbacks']} of {info['decisions']} moves were made at random.")


if __name__ == "__main__":
    main()
