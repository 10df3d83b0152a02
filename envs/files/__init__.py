"""Reading the files and values that users write, with errors that name the place and the cause."""
