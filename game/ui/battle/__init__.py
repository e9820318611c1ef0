"""The battle screen, in two halves.

Watching: `view.Table` shows a world and plays events on it, with the map, counters, top bar,
dice and log. Battles, demonstrations, replays and the sandbox all use it:

    self.view = Table(app, battlefield, picture, world)
    self.view.play(events)                      # animate them; `show(world, events)` cuts instead
    panel = self.view.draw(ui, Marks(), "A line that says what is happening.", self.back)
    self.view.draw_pages(ui, panel)             # the side panel is the scene's to fill

and pass on `update`, `busy`, `handle` and `actions`.

Ordering: a mode (`modes/`) turns clicks into orders for one decision, offering `cards` and
`marks`. `scene` joins the two halves, and runs the battle's loop.
"""
