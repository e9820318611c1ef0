"""`regular` and `veteran`, and their parts."""
