import pytest

import xenogym


@pytest.mark.parametrize(
    ("scenario", "options", "message"),
    [
        ("random", {"character": "pilate"}, "Did you mean 'pilot'"),
        ("random", {"decks": "fury fury"}, "two different decks"),
        ("random", {"stations": "twins", "maps": "held_out"}, "for generated stations"),
        ("campaign_2", {"missions": "pods crew lab"}, "only for `random`"),
        ("campaign", {"character": "pilot"}, "scores each of its own characters"),
    ],
)
def test_options_that_make_no_sense_are_refused(scenario, options, message):
    with pytest.raises(xenogym.InputError, match=message):
        xenogym.load("alone", scenario, **options)
