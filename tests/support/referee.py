"""riichienv as the referee of a log of ours."""

import riichienv

MOVES = {"dahai", "reach", "chi", "pon", "daiminkan", "ankan", "kakan", "kita", "hora"}


def moves_that_riichienv_refuses(events, mode="4p-red-east"):
    env = riichienv.RiichiEnv(mode, rule=riichienv.GameRule.default_tenhou())
    for event in events:
        is_move = event["type"] in MOVES
        if is_move and not env.get_observation(event["actor"]).select_action_from_mjai(event):
            yield event
        env.apply_event(event)
