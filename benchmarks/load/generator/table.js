// Two players in a La Boca room, in a training turn that outlasts the run.

import { Player } from "./player.js";

/** @import { Move } from "./script.js" */

let rooms = 0;

/**
 * With several servers, each room's players use one, as when a balancer hashes the room's code.
 * @param {string[]} urls @param {(seat: number, number: number) => void} onSeen
 */
export async function open(urls, onSeen) {
  const url = urls[rooms++ % urls.length];
  const seats = [await Player.named(url, "Ada"), await Player.named(url, "Ben")];
  const code = await seats[0].createRoom({ turn_seconds: 1800 });
  for (const [seat, player] of seats.entries()) {
    await player.join(code);
    player.onMessage = ({ type, command }) => {
      if (type === "board") onSeen(seat, Number(command.slice(command.indexOf("#") + 1)));
    };
  }
  await seats[0].do("start");
  return {
    code,
    seats,
    ready: begin(seats),
    /** @param {number} seat @param {Move} move */
    preview: (seat, { block, cells }) => seats[seat].preview({ objective: 1, block, cells }),
    /** @param {number} seat @param {Move} move */
    make(seat, { number, block, cells }) {
      const fields = { objective: 1, block, ...(cells && { cells }) };
      seats[seat].send(
        cells ? "place" : "remove",
        fields,
        `${seats[seat].id.slice(-13)}#${number}`,
      );
    },
  };
}

/** Both say ready, and the countdown passes. @param {Player[]} builders */
export async function begin(builders) {
  for (const builder of builders) await builder.do("ready");
  for (const builder of builders) await builder.until(({ match }) => match.turn.face);
}
