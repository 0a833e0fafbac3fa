"""What can happen at a table. Nothing here knows Discord's types.

Each happening is a pure function from a Table and the time to a Change, or it raises a Refusal.
`Tables.change` runs one under the game's lock and saves the outcome.
"""
