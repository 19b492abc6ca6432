"""`tenbou doctor --online`, as a real process against the loopback."""

import pytest

from bot.riichi.tiles import FACES
from tests.support.child import Child
from tests.support.loopback import until


@pytest.fixture
def places(loopback):
    guild = loopback.env.create_guild()
    return guild.create_text_channel("c"), guild.add_member(loopback.env.create_user("ann"))


async def examine(loopback, folder, channel, member, **details):
    folder.mkdir(exist_ok=True)
    doctor = Child(loopback, folder, **details)
    await doctor.start("doctor", "--online", "--channel", str(channel.id), "--user", str(member.id))
    code = await doctor.exit_code()
    assert "Traceback" not in doctor.log and "loopback.test.token" not in doctor.log
    assert not doctor.database.exists()
    return code, [line for line in doctor.log.splitlines() if not line.startswith("ok ")]


async def test_a_sound_bot_passes_while_it_runs_and_no_message_is_left(
    loopback, child, places, tmp_path
):
    channel, ann = places
    await child.start()
    await child.connected()
    await until(lambda: len(loopback.backend.application_emojis) >= 2 * len(FACES))
    session, changes = loopback._session, []
    loopback.on_call = lambda method, path, _: method != "GET" and changes.append((method, path))

    assert await examine(loopback, tmp_path / "doctor", channel, ann) == (0, [])

    for place in (channel, ann.user.dm_channel):
        calls = [method for method, path in changes if path.startswith(f"/channels/{place.id}/")]
        assert calls == ["POST", "PATCH", "DELETE"]
        assert not loopback.backend.messages[place.id]
    assert not [path for _, path in changes if "commands" in path]
    assert loopback._session is session


async def test_every_problem_is_named(loopback, places, tmp_path):
    channel, ann = places
    discord = loopback.backend
    install = {"scopes": ["applications.commands"], "permissions": "0"}
    discord.application = {
        "interactions_endpoint_url": "https://example.org",
        "integration_types_config": {"0": {"oauth2_install_params": install}},
    }
    discord.deny(channel, "attach_files")
    discord.close_dms(ann)
    code, problems = await examine(loopback, tmp_path, channel, ann)
    causes = ("Endpoint URL", "add: bot", "User Install", "play", "emojis", "Attach Files", "50007")
    assert code == 1
    assert [cause in line for cause, line in zip(causes, problems, strict=True)] == [True] * 7
    assert not discord.application_emojis


async def test_a_rejected_token_ends_the_examination(loopback, places, tmp_path):
    code, (problem,) = await examine(loopback, tmp_path, *places, token="wrong.token")
    assert code == 1
    assert "Reset Token" in problem and "wrong.token" not in problem
