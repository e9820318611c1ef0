"""For each kind of order: how it is listed, checked and carried out."""
