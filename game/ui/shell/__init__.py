"""The window and its loop, input, sound and dialogs. It imports no screen."""
