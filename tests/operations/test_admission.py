import asyncio

import pytest

from mishu.config.settings import Limits
from mishu.errors import Busy
from mishu.operations.admission import Load


async def hold(load, users):
    """Starts a turn for each. Gives the users whose turns have begun, and what ends them all."""
    begun, ending = [], asyncio.Event()

    async def turn(user):
        async with load.turn(user):
            begun.append(user)
            await ending.wait()

    turns = [asyncio.create_task(turn(user)) for user in users]
    await asyncio.sleep(0)
    return begun, ending, turns


async def test_turns_queue_up_to_the_cap_and_the_next_is_refused():
    load = Load(Limits(turns_running=2, turns_waiting=2))
    begun, ending, turns = await hold(load, "abcd")
    assert (begun, load.running, load.waiting) == (["a", "b"], 2, 2)
    with pytest.raises(Busy, match="turns_waiting"):
        load.check("e")
    turns.pop(2).cancel()
    ending.set()
    await asyncio.gather(*turns)
    assert (begun, load.running, load.waiting) == (["a", "b", "d"], 0, 0)


async def test_one_users_flood_takes_nobody_elses_place():
    load = Load(Limits(turns_running=2, user_turns_running=1, user_turns_waiting=2))
    begun, ending, turns = await hold(load, "aaaab")
    assert begun == ["a", "b"]
    ending.set()
    ends = await asyncio.gather(*turns, return_exceptions=True)
    assert [isinstance(end, Busy) for end in ends] == [False, False, False, True, False]


async def test_the_defaults_take_200_users_with_two_messages_each():
    begun, ending, turns = await hold(Load(Limits()), [str(n // 2) for n in range(400)])
    ending.set()
    await asyncio.gather(*turns)
    assert len(begun) == 400
