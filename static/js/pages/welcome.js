// A newcomer's home page: what the game is, and the ways to begin.

import "../every-page.js";
import "../../css/welcome.css";
import "../../css/groups.css";
import { onceNamed } from "../account/name-form.js";
import { faceGrid } from "../board/face.js";
import { Scene } from "../board/scene.js";
import { entriesOf, frontOf } from "../model/board.js";
import { boardFrom } from "../model/sides.js";
import { makeRoom } from "../net/new-room.js";
import { writeDates } from "../ui/dates.js";
import { find, prefersStillness } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { rememberInTab } from "../ui/preferences.js";
import { drawFirstIn } from "../ui/view.js";

/** @type {import("../model/types.js").Board} */
const EXAMPLE = {
  yellow: [
    [0, 1, 0],
    [0, 1, 1],
    [0, 1, 2],
  ],
  green: [
    [1, 2, 0],
    [2, 2, 0],
  ],
  blue: [
    [1, 1, 0],
    [2, 1, 0],
    [1, 1, 1],
  ],
  purple: [
    [3, 1, 0],
    [3, 2, 0],
  ],
  grey: [[1, 2, 1]],
  black: [[0, 2, 0]],
  pink: [
    [2, 1, 1],
    [2, 1, 2],
  ],
  orange: [
    [1, 1, 2],
    [1, 2, 2],
  ],
  white: [[3, 1, 1]],
  brown: [[1, 1, 3]],
};
const BLOCK_EVERY_MS = 170;

function showExample() {
  const scene = new Scene(find(".example > svg"));
  drawFirstIn(find(".example .near"), faceGrid(frontOf(EXAMPLE), t("Your card")));
  drawFirstIn(
    find(".example .far"),
    faceGrid(frontOf(boardFrom("north", EXAMPLE)), t("Your partner's card")),
  );
  entriesOf(EXAMPLE).forEach((_, index, blocks) => {
    const board = Object.fromEntries(blocks.slice(0, index + 1));
    setTimeout(() => scene.show({ board }), prefersStillness() ? 0 : index * BLOCK_EVERY_MS);
  });
}

onceNamed(find("form.begin"), async (choice) => {
  const room = await makeRoom(choice === "alone" ? { rules: "journey" } : undefined);
  location.assign(choice ? `${room}#${choice}` : room);
});
writeDates();
showExample();

// For someone who types a name here, and then joins by a code.
const nameField = document.querySelector("#name");
if (nameField instanceof HTMLInputElement)
  nameField.oninput = () => rememberInTab("typed-name", nameField.value);
