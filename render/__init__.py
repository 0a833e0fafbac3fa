"""Pictures: a view in, PNG bytes out."""
