"""What never changes during play: constants, action ids, cards, the map and the variant."""
