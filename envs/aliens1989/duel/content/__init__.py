"""Building the variant from the options and the data files."""
