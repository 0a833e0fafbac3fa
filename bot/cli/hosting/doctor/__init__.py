"""Checks what a host can get wrong, and says how to mend each thing. No check changes anything."""
