"""Entities, their components, and the store that holds them."""
