"""The `xenogym` command. Each subcommand imports the heavy parts only when it runs."""
