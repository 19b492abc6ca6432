"""Discord's rules that simcord leaves out. Both test servers keep them, in every test.

Where Discord's documents are silent, the reading that is harder on the bot is taken.
"""

import asyncio
from collections import defaultdict
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

import discord
import simcord.interactions
from discord.app_commands import CommandTree
from simcord.backend import Backend, errors, serializers
from simcord.backend.errors import BackendError, SetupError
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import CallbackType, ChannelType, InteractionType, OptionType, OverwriteType
from simcord.http import router

from cogs.common.invite import PERMISSIONS, SCOPES

NONCE_LIFE = timedelta(minutes=3)
LONGEST_NONCE = 25
DM_BURST, MOST_NEW_DMS, NEW_DMS_UNTIL_QUARANTINE = timedelta(seconds=20), 24, 36
MOST_SUGGESTIONS, LONGEST_SUGGESTION = 25, 100
MOST_FILES, LARGEST_FILE, LONGEST_ALT_TEXT = 10, 10 * 2**20, 1024
IN_DMS = discord.Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, external_emojis=True
)
_VOICE = (ChannelType.VOICE, ChannelType.STAGE_VOICE)
_COMMANDS = (InteractionType.APPLICATION_COMMAND, InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE)

handling = WeakKeyDictionary()
"""The interaction for which each of the bot's tasks was started."""


class RefusedCall(NamedTuple):
    method: str
    path: str
    status: int
    code: int


class StrictDiscord(Backend):
    """What a test changes here reaches a simulated bot at the next action or `env.settle()`."""

    def __init__(self):
        super().__init__()
        self.refused = []
        """Every call that was answered with a 4xx, injected ones too."""
        self.locale_of = lambda user_id: "en-US"
        install = {"scopes": list(SCOPES), "permissions": str(PERMISSIONS.value)}
        self.application = {
            "integration_types_config": {"0": {"oauth2_install_params": install}, "1": {}}
        }
        """The developer portal's settings, at first as the README has them."""
        self.minds_dm_bursts = True
        self.is_quarantined = False
        self._approached = defaultdict(set)
        self._approached_at = defaultdict(list)
        """Both by kind: opening a DM, and writing in it. No source says which of them counts."""
        self._closed_dms = {}
        self._nonces = {}
        self._last_message_at = {}
        self._completing_text = set()

    def close_dms(self, person, *, status=403, code=50007):
        self._closed_dms[person.id] = status, code

    def open_dms(self, person):
        self._closed_dms.pop(person.id, None)

    def deny(self, channel, *permissions):
        """Take permissions, named as in `discord.Permissions`, from the bot in a channel."""
        self._set_denied(channel, self._denied(channel) | _bits(permissions))

    def allow(self, channel, *permissions):
        """Undo `deny`."""
        self._set_denied(channel, self._denied(channel) & ~_bits(permissions))

    def remove_bot(self, guild):
        """Leave a server with the commands, but without the bot as a member."""
        self.emit("GUILD_DELETE", {"id": str(guild.id)})
        self.remove_member(guild.id, self.bot_user.id)

    def remove_bot_unseen(self, guild):
        """As between two gateway sessions."""
        del self.get_guild(guild.id).members[self.bot_user.id]

    def ready(self):
        """What begins a gateway session."""
        return {
            "user": serializers.user_payload(self.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in self.joined_guilds],
            "shard": [0, 1],
            "application": {"id": str(self.application_id), "flags": 0},
        }

    def add_bot(self, guild):
        stored = self.get_guild(guild.id)
        roles = [role.id for role in stored.roles.values() if role.managed]
        self.add_member(guild.id, self.bot_user.id, roles=roles)
        self.emit("GUILD_CREATE", serializers.guild_create_payload(self, stored))

    def thread(self, channel, *members, private=False, with_bot=False, idle_minutes=1440):
        """A thread that the server's owner opened in a channel."""
        thread = self.create_thread(
            channel.id,
            "thread",
            channel.guild.owner.id,
            type=ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD,
            auto_archive_duration=idle_minutes,
        )
        for member in (*members, *([self.bot_user] if with_bot else [])):
            self.add_thread_member(thread.id, member.id)
        return ChannelHandle(channel._env, channel.guild, thread)

    def archive(self, thread, *, locked=False):
        self._set_thread(thread.id, archived=True, locked=locked)

    def is_archived(self, channel):
        metadata = self.get_channel(channel.id).thread_metadata
        return bool(metadata and metadata.archived)

    def is_listed_for(self, thread, person):
        return person.id in self.get_thread(thread.id).thread_members

    @property
    def joined_guilds(self):
        return [guild for guild in self.guilds.values() if self.bot_user.id in guild.members]

    def add_member(self, guild_id, user_id, **details):
        if user_id == self.bot_user.id:  # simcord would grant it nearly everything.
            for role_id in details.get("roles", ()):
                self.get_role(guild_id, role_id).permissions = PERMISSIONS.value
        return super().add_member(guild_id, user_id, **details)

    def emit(self, event, payload):
        guild_id = payload.get("id" if event == "GUILD_CREATE" else "guild_id")
        guild = self.guilds.get(int(guild_id or 0))
        if event == "INTERACTION_CREATE" or not guild or self.bot_user.id in guild.members:
            super().emit(event, payload)

    def require_permissions(self, guild_id, user_id, channel_id, *names):
        in_voice = channel_id and self.get_channel(channel_id).type in _VOICE
        if in_voice and user_id == self.bot_user.id:
            granted = self.compute_permissions(guild_id, user_id, channel_id)
            if not discord.Permissions(granted).connect:
                raise errors.missing_access()
        super().require_permissions(guild_id, user_id, channel_id, *names)

    def commit_message(self, message, **details):
        channel = self.get_channel(message.channel_id)
        if channel.is_thread and not message.is_ephemeral:
            if self.is_archived(channel):
                self._require_unsealed(channel)
                self._set_thread(channel.id, archived=False)
            self._last_message_at[channel.id] = self.clock.now()
        return super().commit_message(message, **details)

    def edit_message(self, channel_id, message_id, *changes, **details):
        private = self.get_message(channel_id, message_id).is_ephemeral
        if self.is_archived(self.get_channel(channel_id)) and not private:
            raise BackendError(400, 50083, "Thread is archived")
        return super().edit_message(channel_id, message_id, *changes, **details)

    def advance_clock(self, seconds):
        super().advance_clock(seconds)
        for thread in [each for guild in self.guilds for each in self.active_threads(guild)]:
            metadata = thread.thread_metadata
            opened = datetime.fromisoformat(metadata.archive_timestamp)
            active = max(opened, self._last_message_at.get(thread.id, opened))
            if self.clock.now() - active >= timedelta(minutes=metadata.auto_archive_duration):
                self._set_thread(thread.id, archived=True)

    def _require_unsealed(self, channel):
        if self.is_archived(channel) and channel.thread_metadata.locked:
            raise BackendError(400, 50083, "Thread is archived")

    def _approach(self, kind, user_id):
        if user_id in self._approached[kind]:
            return
        now = self.clock.now()
        burst = [at for at in self._approached_at[kind] if now - at < DM_BURST] + [now]
        self._approached_at[kind] = burst if self.minds_dm_bursts else []
        self.is_quarantined |= len(burst) > NEW_DMS_UNTIL_QUARANTINE
        if self.is_quarantined:
            raise BackendError(403, 20026, "Your bot has been flagged by our anti-spam system")
        if len(burst) > MOST_NEW_DMS:
            raise BackendError(400, 40003, "You are opening direct messages too fast")
        self._approached[kind].add(user_id)

    def _open_dm(self, handler, call):
        self._approach("opening", int(call.body()["recipient_id"]))
        return handler(call)

    def _add_to_thread(self, handler, call):
        thread = self.get_channel(call.int_arg("channel_id"))
        if self.is_archived(thread):
            raise BackendError(400, 50083, "Thread is archived")
        if call.int_arg("user_id") not in self.get_guild(thread.guild_id).members:
            raise errors.unknown_member()
        return handler(call)

    def _set_thread(self, thread_id, **metadata):
        metadata["archive_timestamp"] = self.now_iso()
        self.edit_channel(thread_id, {}, thread_metadata=metadata)

    def _denied(self, channel):
        overwrites = self.get_channel(channel.id).overwrites
        return sum(each.deny for each in overwrites if each.target_id == self.bot_user.id)

    def _set_denied(self, channel, bits):
        assert not channel.is_thread, "a thread has the permissions of its parent"
        self.set_overwrite(channel.id, Overwrite(self.bot_user.id, OverwriteType.MEMBER, deny=bits))

    def _send(self, handler, call):
        channel = self.get_channel(call.int_arg("channel_id"))
        self._require_sending(call, channel)
        nonce = call.body().get("nonce")
        if nonce is not None and len(str(nonce)) > LONGEST_NONCE:
            raise errors.invalid_form_body("nonce: Must be 25 or fewer in length")
        if nonce is None or not call.body().get("enforce_nonce"):
            return handler(call)
        # The bot is the only author here, and the channel plays no part.
        sent_at, *earlier = self._nonces.get(str(nonce), (None,))
        if sent_at and self.clock.now() - sent_at < NONCE_LIFE:
            return serializers.message_payload(self, self.get_message(*earlier))
        sent = handler(call)
        self._nonces[str(nonce)] = self.clock.now(), channel.id, int(sent["id"])
        return sent

    def _require_sending(self, call, channel):
        for user_id in channel.recipient_ids:
            self._approach("writing", user_id)
            if user_id in self._closed_dms:
                raise BackendError(*self._closed_dms[user_id], "Cannot send messages to this user")
            if not any(user_id in guild.members for guild in self.joined_guilds):
                raise BackendError(403, 50278, "No mutual guilds")
        sending = "send_messages_in_threads" if channel.is_thread else "send_messages"
        call.require_channel_permissions(channel.id, sending, *_needed_for(call))
        if call.body().get("message_reference"):
            call.require_channel_permissions(channel.id, "read_message_history")

    def _edit(self, handler, call):
        call.require_channel_permissions(call.int_arg("channel_id"), *_needed_for(call))
        return handler(call)

    def _respond(self, handler, call):
        if interaction := self.interactions.get(call.int_arg("interaction_id")):
            self._require_unsealed(self.get_channel(interaction.channel_id))
        if call.body()["type"] == CallbackType.MODAL:
            parts = call.body()["data"]["components"]
            if any(part["type"] == discord.ComponentType.action_row.value for part in parts):
                raise errors.invalid_form_body("components: Action rows are deprecated in modals")
        if call.body()["type"] != CallbackType.APPLICATION_COMMAND_AUTOCOMPLETE_RESULT:
            return handler(call)
        choices = call.body()["data"].get("choices", [])
        if len(choices) > MOST_SUGGESTIONS or not all(
            0 < len(each["name"]) <= LONGEST_SUGGESTION
            and len(str(each["value"])) <= LONGEST_SUGGESTION
            for each in choices
        ):
            raise errors.invalid_form_body("choices: Too many, or too long")
        # Picking a suggestion puts its label in the box, and a text box is submitted as it stands.
        submitted = "name" if call.int_arg("interaction_id") in self._completing_text else "value"
        picked = [each | {"value": each[submitted], "offered": each["value"]} for each in choices]
        call.json = call.body() | {"data": {"choices": picked}}
        return handler(call)

    def _application(self, handler, call):
        return handler(call) | self.application

    def _describe(self, payload, *, type, channel_id, guild_id, user_id, data):
        if type in _COMMANDS and self.is_archived(self.get_channel(channel_id)):
            raise SetupError("Nobody can use a command in an archived thread")
        if _focused(data).get("type") == OptionType.STRING:
            self._completing_text.add(int(payload["id"]))
        payload["locale"] = self.locale_of(user_id)
        payload["authorizing_integration_owners"] = {"0": str(guild_id or 0)}
        if guild_id is None:
            payload["app_permissions"] = str(IN_DMS.value)
        elif self.bot_user.id not in self.guilds[guild_id].members:
            # Undocumented. A bot must not count on zero to tell that it is no member.
            payload["app_permissions"] = str(self.guilds[guild_id].everyone_role.permissions)


def _bits(permissions):
    return discord.Permissions(**dict.fromkeys(permissions, True)).value


def _needed_for(call):
    parts = {"attach_files": call.files, "embed_links": call.body().get("embeds")}
    return [permission for permission, part in parts.items() if part]


def _focused(option):
    if option.get("focused"):
        return option
    return next(filter(None, map(_focused, option.get("options") or ())), {})


def _require_small(files):
    if len(files) > MOST_FILES or any(len(f.description or "") > LONGEST_ALT_TEXT for f in files):
        raise errors.invalid_form_body("attachments: Too many, or described at too great a length")
    if any(file.fp.getbuffer().nbytes > LARGEST_FILE for file in files):
        raise BackendError(413, 40005, "Request entity too large")


def _require_acknowledged(method, path):
    """Any call can take longer than the three seconds in which a first response is due."""
    interaction = handling.get(asyncio.current_task())
    if interaction and not interaction.response.is_done():
        assert path.startswith("/interactions/"), f"{method} {path} came before the first response"


def _noting_interaction(run):
    async def noted(self, *arguments, **options):
        for each in arguments:
            if isinstance(each, discord.Interaction):
                handling[asyncio.current_task()] = each
        await run(self, *arguments, **options)

    return noted


def _dispatch(dispatch, backend, method, path, **request):
    if not isinstance(backend, StrictDiscord):
        return dispatch(backend, method, path, **request)
    _require_acknowledged(method, path)
    try:
        _require_small(request.get("files") or ())
        return dispatch(backend, method, path, **request)
    except BackendError as error:
        if error.status < 500:
            backend.refused.append(RefusedCall(method, path, error.status, error.code))
        raise


def _base_payload(base_payload, backend, **details):
    record, payload = base_payload(backend, **details)
    if isinstance(backend, StrictDiscord):
        backend._describe(payload, **details)
    return record, payload


def _wrap_route(method, template, rule):
    routes = router._ROUTES[method]
    index = [segments for segments, _ in routes].index(template.split("/"))
    segments, handler = routes[index]

    def handle(call):
        strict = isinstance(call.backend, StrictDiscord)
        return rule(call.backend, handler, call) if strict else handler(call)

    routes[index] = segments, handle


# simcord's routes are global. An Env with its own backend is left as it was.
router.dispatch = partial(_dispatch, router.dispatch)
simcord.interactions.base_payload = partial(_base_payload, simcord.interactions.base_payload)
discord.Client._run_event = _noting_interaction(discord.Client._run_event)
CommandTree._call = _noting_interaction(CommandTree._call)
_wrap_route("POST", "users/@me/channels", StrictDiscord._open_dm)
_wrap_route("PUT", "channels/{channel_id}/thread-members/{user_id}", StrictDiscord._add_to_thread)
_wrap_route("GET", "oauth2/applications/@me", StrictDiscord._application)
_wrap_route("POST", "channels/{channel_id}/messages", StrictDiscord._send)
_wrap_route("PATCH", "channels/{channel_id}/messages/{message_id}", StrictDiscord._edit)
_wrap_route("POST", "interactions/{interaction_id}/{token}/callback", StrictDiscord._respond)
