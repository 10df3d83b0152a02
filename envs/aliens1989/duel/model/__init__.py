"""What never changes during play: the Hangar Deck, the tables and the manoeuvres."""
