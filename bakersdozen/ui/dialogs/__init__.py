"""One dialog a file, each imported when first opened."""
