"""What the Hero may do, and what he sees and hears."""
