"""Card art."""
