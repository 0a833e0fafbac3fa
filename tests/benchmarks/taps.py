"""How many interactions the panel needs for each turn of the `sharp` games."""

import asyncio
import statistics
from collections import Counter

from tests.chat.explorer import interactions_by_turn
from tests.chat.tables import mover_at
from tests.records import recorded


async def measure():
    records = [recorded(f"{players}-players-sharp") for players in (2, 3, 4, 5)]
    return [count for record in records for count in await interactions_by_turn(record, mover_at)]


if __name__ == "__main__":
    counts = asyncio.run(measure())
    print(f"{len(counts)} turns: median {statistics.median(counts)}, mean {statistics.mean(counts):.1f}")
    print("interactions: turns", dict(sorted(Counter(counts).items())))
