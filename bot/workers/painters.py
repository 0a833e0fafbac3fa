"""The workers that draw. In a thread, a picture's hundreds of pastes would each fight the bot for the GIL."""

from bot.workers.pool import Pool

# It gives way to the bot, so that a machine short of processor time drops pictures rather than answers.
# A new one takes about a second, so it stays for as long as a player might think over a move.
PAINTER = Pool("the worker that draws pictures", 1, niceness=2, deadline=10, idle=8 * 60)

# A replay takes a while, and must not hold up the boards.
ANIMATOR = Pool("the worker that draws replays", 1, niceness=8, deadline=60, idle=10)
