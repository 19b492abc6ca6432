from tests.support.child import Child


async def test_a_rejected_token_gets_a_plain_message(loopback, tmp_path):
    child = Child(loopback, tmp_path, token="wrong.token")
    await child.start()
    assert await child.exit_code() == 2
    assert "Reset Token" in child.log
    assert "Traceback" not in child.log
    assert "wrong.token" not in child.log


async def test_a_second_bot_on_the_same_file_gets_a_plain_message(child, db):
    await child.start()
    assert await child.exit_code() == 1
    assert "already running" in child.log
    assert "Traceback" not in child.log
