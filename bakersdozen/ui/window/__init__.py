"""The window and its bars, actions and menus."""
