"""Small widgets that know nothing of descent."""
