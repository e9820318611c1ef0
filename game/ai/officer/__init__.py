"""The officer who plays `regular`, `veteran` and `master`, and his parts."""
