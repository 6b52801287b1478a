import assert from "node:assert/strict";
import { test } from "node:test";
import { frontOf } from "../../static/js/model/board.js";
import { nearnessOf } from "../../static/js/model/nearness.js";
import { boardFrom } from "../../static/js/model/sides.js";
import { remarksOn } from "../../static/js/room/finale/remarks.js";
import { standingsOf } from "../../static/js/room/match/standings.js";

const PAIRS = [
  [0, 1],
  [2, 3],
];
const ALONE = [[0], [1], [2]];
const BUILDING = {
  yellow: [
    [0, 0, 0],
    [1, 0, 0],
    [2, 0, 0],
  ],
  green: [
    [0, 0, 1],
    [1, 0, 1],
  ],
  black: [[0, 0, 2]],
  white: [[0, 1, 0]],
};
const FACES = { south: frontOf(BUILDING), north: frontOf(boardFrom("north", BUILDING)) };

/** From a sheet such as "ab3 cd1": who built in each turn, and how many houses. */
function played(teams, sheet, winners, more = {}) {
  const seats = [..."abcd"].slice(0, teams.flat().length);
  const turns = sheet.split(" ").map(([south, north, houses], index) => ({
    number: index + 1,
    kind: "regular",
    south,
    north,
    seats: [seats.indexOf(south), seats.indexOf(north)],
    builders: [south, north],
    points: Number(houses),
    passed: Number(houses),
  }));
  const builders = seats.map((id) => [id]);
  return { teams, seats, builders, turns, winners: [...winners], reason: "points", ...more };
}

function ended(outcome, fields) {
  return { turn: 1, south: "a", north: "b", faces: FACES, board: BUILDING, outcome, ...fields };
}

function without(...blocks) {
  return Object.fromEntries(Object.entries(BUILDING).filter(([block]) => !blocks.includes(block)));
}

const remark = (kind, match, objectives = []) =>
  remarksOn(match, objectives).find((one) => one.kind === kind);

test("a comeback is the most that the winners trailed after a whole round", () => {
  const match = played(PAIRS, "ab0 cd3 ab1 cd0 ab4 cd1", "ab");
  assert.deepEqual(remark("comeback", match), { kind: "comeback", who: ["a", "b"], behind: 3 });
});

test("playing second, trailing by one, and sharing the win are no comeback", () => {
  assert.equal(remark("comeback", played(PAIRS, "ab3 cd4 ab3 cd3", "cd")), undefined);
  assert.equal(remark("comeback", played(PAIRS, "ab0 cd1 ab3 cd0", "ab")), undefined);
  assert.equal(
    remark("comeback", played(PAIRS, "ab0 cd3 ab3 cd0", "abcd", { reason: "shared" })),
    undefined,
  );
});

test("the quickest house is named only if every house is known, and it beat them all", () => {
  const match = played(PAIRS, "ab2 cd1", "ab");
  const [slow, quick] = [50, 40].map((time_ms) => ended("passed", { time_ms }));
  const skipped = ended("discarded", { time_ms: 1, board: {} });
  assert.equal(remark("quickest", match, [slow, skipped, quick, slow]).objective, quick);
  assert.equal(remark("quickest", match, [slow, quick]), undefined);
  assert.equal(remark("quickest", match, [slow, quick, quick]), undefined);
  assert.equal(remark("quickest", played(PAIRS, "ab1 cd0", "ab"), [quick]), undefined);
});

test("the best duo adds up a pair's turns on either side, where partners change", () => {
  const duo = remark("duo", played(ALONE, "ab2 ac3 bc0 ba2 ca0 cb1", "a"));
  assert.deepEqual([duo.who.sort(), duo.points], [["a", "b"], 4]);
  assert.equal(remark("duo", played(ALONE, "ab2 ac2 bc0", "a")), undefined);
  assert.equal(remark("duo", played(PAIRS, "ab2 cd1", "ab")), undefined);
});

test("the best turn has no equal, and is not a tie-break", () => {
  const match = played(PAIRS, "ab2 cd3 ab1 cd0 ab4", "ab");
  match.turns[4].kind = "tiebreak";
  assert.deepEqual(remark("turn", match), { kind: "turn", who: ["c", "d"], houses: 3 });
  assert.equal(remark("turn", played(PAIRS, "ab3 cd3", "ab")), undefined);
});

test("a match in which every best is shared still has two remarks", () => {
  const houses = [10, 10, 20, 40].map((time_ms) => ended("passed", { time_ms }));
  assert.deepEqual(remarksOn(played(PAIRS, "ab2 cd2", "abcd", { reason: "shared" }), houses), [
    { kind: "pace", time_ms: 20 },
    { kind: "total", houses: 4 },
  ]);
  assert.equal(remark("pace", played(PAIRS, "ab3 cd2", "ab"), houses), undefined);
});

test("the nearest miss has the fewest wrong squares, and a far one is not mentioned", () => {
  const match = played(PAIRS, "ab0 cd0", "abcd");
  const [near, nearer, far] = [["black"], ["white"], ["black", "green"]].map((blocks) =>
    ended("out_of_time", { board: without(...blocks) }),
  );
  assert.equal(remark("miss", match, [near, nearer, far, ended("passed")]).objective, nearer);
  assert.deepEqual(remarksOn(match, [far]), []);
});

test("nearness counts both sides, and squares that should be empty", () => {
  const board = {
    ...without("white"),
    pink: [
      [3, 0, 0],
      [3, 1, 0],
    ],
  };
  const { isWrong, wrong, right } = nearnessOf({ board, faces: FACES });
  assert.deepEqual([wrong, right], [3, 11]);
  assert.deepEqual(isWrong.south[3], [false, false, false, true]);
  assert.deepEqual(isWrong.north[3], [true, false, false, true]);
});

test("level teams share a rank, until a tie-break parts them", () => {
  const match = {
    teams: ALONE,
    seats: [..."abc"],
    builders: [["a"], ["b"], ["c"]],
    scores: { a: 1, b: 4, c: 4 },
  };
  const ranks = (winners) =>
    standingsOf({ ...match, winners }).map(({ rank, players }) => rank + players[0]);
  assert.deepEqual(ranks([]), ["1b", "1c", "3a"]);
  assert.deepEqual(ranks(["c"]), ["1c", "2b", "3a"]);
});
