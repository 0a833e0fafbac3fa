from tests.flows.club import labels


async def test_smoke(club):
    ada, bartek = await club.start()
    await club.finish()
    for p in club.posts():
        print(p.content, labels(p), club.pinged(p))
