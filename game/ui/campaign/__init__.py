"""Campaigns: choosing one, and the company between its battles."""
