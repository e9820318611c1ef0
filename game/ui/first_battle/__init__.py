"""The guided first battle: a `coach` picks a card, `suggestions` an order for it, and `pointer`
the next click towards that order. The words and the forces are in assets/first-battle.toml.
"""
