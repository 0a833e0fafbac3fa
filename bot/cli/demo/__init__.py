"""The real bot on simcord, a simulated Discord with a page for the browser. It needs the `demo` extra."""
