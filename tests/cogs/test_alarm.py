import asyncio
import math

from cogs.common.alarm import Alarm


async def test_asking_for_later_times_never_puts_off_an_alarm_on_a_standing_clock():
    rung = asyncio.Event()

    async def job():
        rung.set()
        return math.inf

    alarm = Alarm(job, clock=lambda: 0)
    alarm.wake_at(0.05)
    for _ in range(200):
        alarm.wake_at(60)
        await asyncio.sleep(0.001)
    assert rung.is_set()
    await alarm.stop()
