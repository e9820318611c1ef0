"""Campaigns (15): their files, their battles, and a player's progress through one."""
