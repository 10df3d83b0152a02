"""The moves that the table offers a person, and the question that they answer."""
