"""Events, shown one at a time, and what is kept of them."""
