"""Tables: read, typed or made up, and the rows of them that are used."""
