"""Exact odds, from the resolvers themselves."""
