"""The rules data, house rules, and the rules page that shows them."""
