"""What the window shows, worked out without Qt. A model takes events and gives one view."""
