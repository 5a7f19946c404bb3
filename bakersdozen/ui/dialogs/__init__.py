"""The dialogs and their parts. They load when the first one is opened."""
