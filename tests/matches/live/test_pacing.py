import asyncio

from matches.live import pacing


async def test_a_class_hears_at_once_and_a_crowd_later_each_once_however_many_changes(monkeypatch):
    monkeypatch.setattr(pacing, "A_SECOND", 2000)
    paid, all_paid = [], asyncio.Event()

    async def pay(page):
        paid.append(page)
        if len(paid) == 300 + pacing.AT_ONCE:
            all_paid.set()

    pacer = pacing.Pacer(pay)
    pacer.owe(range(300))
    await asyncio.sleep(0)
    assert len(paid) == pacing.AT_ONCE
    for _ in range(5):
        pacer.owe(range(300))
    await all_paid.wait()
    assert paid == [*range(300), *range(pacing.AT_ONCE)]
