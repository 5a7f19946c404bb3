"""What can have the table. Each mode is a model, which takes events and gives one view."""
