"""Reading the options and the data files, cards included, and building the variant from them."""
