"""What has happened, as the table tells it and acts it out."""
