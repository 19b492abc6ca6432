"""People in servers of their own, who find one another and play by DM."""

from bot.games import store
from tests.support.games import NAMES, Party, latest_dms
from tests.support.server import controls_of, id_of


def strangers(server, count=4):
    """Each has a nickname and a user name, neither of which the others may see."""
    people = []
    for name in NAMES[:count]:
        guild = server.env.create_guild(f"Secret club of {name}")
        user = server.env.create_user(f"secret_{name.lower()}", global_name=name)
        member = guild.add_member(user, nick=f"Secret nickname of {name}")
        member.home = guild.create_text_channel("secret-channel")
        people.append(member)
    return people


def last_dm(server, member):
    return next(latest_dms(server.env, member))


def dm_with(server, member, prefix):
    return next((dm for dm in latest_dms(server.env, member) if controls_of(dm, prefix)), None)


async def tap(server, member, prefix):
    dm = dm_with(server, member, prefix)
    return await member.user.click(dm, custom_id=controls_of(dm, prefix)[0].custom_id)


async def queue(member, **options):
    """From their own server, agreeing to the warning if there is one. Gives the private reply."""
    reply = (await member.slash(member.home, "play find", anywhere=True, **options)).response
    if controls_of(reply, "find-anywhere:"):
        await member.click(reply, custom_id=id_of(reply, "Join the queue"))
    return reply


async def games_of(server, member):
    async with server.db.reading() as tx:
        return await store.open_games_of(tx, member.id)


async def party_of(server, people):
    return Party(server, people, (await games_of(server, people[0]))[-1])


async def matched(server, people, **options):
    for member in people:
        await queue(member, **options)
    return await party_of(server, people)
