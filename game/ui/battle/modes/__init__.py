"""How a person answers each kind of decision with the mouse and keys."""
