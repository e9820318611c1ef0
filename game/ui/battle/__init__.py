"""The battle screen.

`scene` doesn't run the battle: it sends orders to a referee, which a `venue` connects it to, and
plays the referee's updates on a `Table`. The table (`table/`) draws the map, bars, dice and log,
and demonstrations, replays and the sandbox use it too. When a person must decide, a mode
(`modes/`) turns clicks into an order. Only `local/` may see a battle's whole record.
"""
