"""What each command and button does: read the request, ask the table, return the answer."""
