"""The worst that the visitor can do with each command. The order keeps the old match longest."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count, cycle, permutations, product
from typing import NamedTuple, TypeAlias

from app.model.bots import BotPace, bots_of
from app.model.settings import Deck, Settings
from app.model.turn import Choice
from app.protocol import commands as cmd
from app.protocol.commands import Phrase
from app.rooms.talk.chat import MAX_LENGTH
from app.rules.blocks import Block
from benchmarks.neighbours.clients import ACCEPTED, Socket, answers
from benchmarks.neighbours.crowd import Crowd

Act: TypeAlias = Callable[[Crowd], Awaitable[object]]

GREY, HERE, THERE = Block.GREY, ((0, 0, 0),), ((1, 0, 0),)
_SQUARES = list(product(range(4), repeat=2))


class Case(NamedTuple):
    prepare: Act
    attack: Act
    is_refused: bool = False
    """Otherwise a case in which nothing is accepted has measured nothing, and fails."""


def _by_builders(commands: Callable[[int], list[cmd.Command]]) -> Case:
    return Case(Crowd.build, lambda c: c.flood(c.builders, *commands(c.turn["objective"])))


def _by_everyone(command: Callable[[Crowd], cmd.Command]) -> Case:
    return Case(Crowd.gather, lambda c: c.flood(c.all, command(c)))


def _in_the_lobby(commands: Callable[[Crowd], list[cmd.Command]]) -> Case:
    return Case(Crowd.go_to_the_lobby, lambda c: c.flood([c.host], *commands(c)))


async def _done(c: Crowd) -> None:
    await c.flood(c.builders, cmd.Done(c.turn["objective"], c.turn["revision"]))


async def _not_done(c: Crowd) -> None:
    objective = c.turn["objective"]
    await c.flood(c.builders, cmd.Done(objective, c.turn["revision"]), cmd.NotDone(objective))


async def _give_up(c: Crowd) -> None:
    """Each time a hard card is dealt, sooner than the worker can make them."""
    for objective in count(c.turn["objective"]):
        await asyncio.gather(*(b.send(cmd.Agree(objective, Choice.GIVE_UP)) for b in c.builders))
        if not c.has_time:
            return


async def _signal(c: Crowd) -> None:
    for builder in c.builders:
        await builder.send(cmd.SetVoice(on=True))
    peer = (await c.host.state())["voices"][0]["peer"]
    await c.flood(c.builders, cmd.SendSignal(peer, {str(n): n for n in range(1400)}))


async def _sound(c: Crowd) -> None:
    for builder in c.builders:
        await builder.send(cmd.SetVoice(on=True))
    peers = {voice["player"]: voice["peer"] for voice in (await c.host.state())["voices"]}
    pairs = permutations(c.builders)
    await asyncio.gather(*(c.repeat(partial(a.talk, peers[a.id], peers[b.id])) for a, b in pairs))


async def _preview(c: Crowd) -> None:
    holds = [cmd.Hold(c.turn["objective"], GREY, cells) for cells in (HERE, THERE)] * 60
    await asyncio.gather(*(c.repeat(partial(one.preview, *holds)) for one in c.builders))


async def _kick_and_readmit(c: Crowd) -> None:
    absent = cycle(c.room.past_visitors[-100:])
    await c.repeat(lambda: c.host.send(cmd.Kick(one := next(absent).id), cmd.Readmit(one)))


async def _set_role(c: Crowd) -> None:
    def toggle(one: Socket) -> Awaitable[None]:
        return one.send(cmd.SetRole(one.id, "player"), cmd.SetRole(one.id, "watcher"))

    await asyncio.gather(*(c.repeat(partial(toggle, one)) for one in c.watchers[:10]))


async def _hand_over(c: Crowd) -> None:
    while c.has_time or (await c.host.state())["host"] != c.host.id:
        await c.host.send(cmd.HandOver(c.partner.id))
        await c.partner.send(cmd.HandOver(c.host.id))


async def _leave(c: Crowd) -> None:
    async def leave_and_return(one: Socket) -> None:
        await one.send(cmd.Leave())
        await one.close()

    await asyncio.gather(*(c.repeat(partial(leave_and_return, one)) for one in c.watchers[:10]))


async def _open_tabs(c: Crowd) -> None:
    async def open_and_close(tab: Socket) -> None:
        answers[ACCEPTED] += await tab.open()
        await tab.close()

    tabs = [c.tab(watcher) for watcher in c.room.watchers * 4]
    await asyncio.gather(*(c.repeat(partial(open_and_close, tab)) for tab in tabs))


async def _swap_with_a_bot(c: Crowd, by_host: bool) -> None:
    await c.watchers[-1].close()  # or the partner could not come back to watch
    while c.has_time:
        await c.partner.close()
        await c.host.send(cmd.AddBot(replaces=c.partner.id))
        await c.partner.open()
        if by_host:
            await c.host.send(cmd.Substitute(bots_of(c.host.id)[0], c.partner.id))
        else:
            await c.partner.send(cmd.TakeSeat())


async def _end_turns(c: Crowd) -> None:
    numbers = count(c.turn["number"])
    await c.repeat(lambda: c.host.send(cmd.Ready(), cmd.EndTurn(next(numbers))))


def _add_bots(c: Crowd) -> list[cmd.Command]:
    bots = bots_of(c.host.id)[:4]
    return [*(cmd.AddBot() for _ in bots), *map(cmd.Kick, bots)]


def _set_paces(c: Crowd) -> list[cmd.Command]:
    bot = bots_of(c.host.id)[0]
    return [cmd.AddBot(), *(cmd.SetPace(bot, pace) for pace in BotPace), cmd.Kick(bot)]


COMMANDS: dict[str, Case] = {
    "place": _by_builders(lambda o: [cmd.Place(o, GREY, HERE), cmd.Place(o, GREY, THERE)]),
    "remove": _by_builders(lambda o: [cmd.Place(o, GREY, HERE), cmd.Remove(o, GREY)]),
    "slide": _by_builders(
        lambda o: [cmd.Place(o, GREY, HERE), cmd.Slide(o, "east"), cmd.Slide(o, "west")]
    ),
    "undo": _by_builders(lambda o: [cmd.Place(o, GREY, THERE), cmd.Undo(o)]),
    "done": Case(Crowd.build, _done),
    "not_done": Case(Crowd.build, _not_done),
    "call": _by_builders(lambda o: [cmd.CallOut(o, *square) for square in _SQUARES]),
    "hold": _by_builders(lambda o: [cmd.Hold(o, GREY, HERE), cmd.Hold(o, GREY, THERE)]),
    "preview": Case(Crowd.build, _preview),
    "say": _by_builders(lambda o: [cmd.Say(o, Phrase.WAIT)]),
    "ask": _by_builders(lambda o: [cmd.Ask(o, 0, 0)]),
    "point": _by_builders(lambda o: [cmd.Point(o, block=GREY)]),
    "decline": _by_builders(lambda o: [cmd.Agree(o, Choice.CLEAR), cmd.Decline(o)]),
    "agree": Case(Crowd.build, _give_up),
    "sync": _by_everyone(lambda _: cmd.Sync()),
    "ping": _by_everyone(lambda _: cmd.Ping()),
    "watch": _by_everyone(lambda c: cmd.Watch(c.host.id)),
    "react": _by_everyone(lambda _: cmd.React(cmd.Reaction.WOW)),
    "chat": _by_everyone(lambda _: cmd.Chat("🧱" * MAX_LENGTH)),
    "signal": Case(Crowd.gather, _signal),
    "sound": Case(Crowd.gather, _sound),
    "voice": _by_builders(lambda _: [cmd.SetVoice(on=True), cmd.SetVoice(on=False)]),
    "malformed": Case(
        Crowd.gather, lambda c: c.flood(c.all, {"type": "place", "cells": [0] * 7000}), True
    ),
    "lock": Case(Crowd.gather, lambda c: c.flood([c.host], cmd.Lock(True), cmd.Lock(False))),
    "kick": Case(Crowd.gather, _kick_and_readmit),
    "set_role": Case(Crowd.gather, _set_role),
    "hand_over": Case(Crowd.gather, _hand_over),
    "connect": Case(Crowd.gather, _open_tabs),
    "leave": Case(Crowd.gather, _leave),
    "take_seat": Case(Crowd.gather, partial(_swap_with_a_bot, by_host=False)),
    "substitute": Case(Crowd.gather, partial(_swap_with_a_bot, by_host=True)),
    "end_turn": Case(Crowd.wait_for_a_turn, _end_turns),
    "finish": Case(Crowd.gather, lambda c: c.host.send(cmd.Finish())),
    "configure": _in_the_lobby(lambda _: [cmd.Configure(Settings(level=deck)) for deck in Deck]),
    "reorder": _in_the_lobby(lambda c: [cmd.Reorder(c.seated[::step]) for step in (1, -1)]),
    "shuffle": _in_the_lobby(lambda _: [cmd.Shuffle()]),
    "add_bot": _in_the_lobby(_add_bots),
    "set_pace": _in_the_lobby(_set_paces),
    "start": _in_the_lobby(lambda _: [cmd.Start(), cmd.Finish()]),
}

EXEMPT = {
    "readmit": "It can only follow `kick`, whose case alternates the two.",
    "ready": "It can be repeated only in a new turn, so the case of `end_turn` alternates the two.",
}
