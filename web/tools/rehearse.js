// Plays the first moments of each game, to learn which of the module's functions they need:
// rehearse.js PARTS. It runs `instrumented.wasm` in that folder, and writes `profile` there.

import fs from "node:fs";
import path from "node:path";

import { loadGame } from "./parts.js";

const [parts] = process.argv.slice(2);
const { game, exports } = await loadGame(parts, "instrumented.wasm");
const pictureOf = (/** @type {string} */ name) =>
  fs.readFileSync(new URL(`../../assets/pictures/${name}.png`, import.meta.url));
const [firstPicture] = game.picture_names();
game.keep_picture(firstPicture, pictureOf(firstPicture));

const COLORS = "k 1 2 3 4 1";
const RIDDLE = "1 2";
const PUZZLE = "ArrowUp ArrowLeft ArrowDown ArrowRight";
const DAY = "2026-12-25";

/** A link of every kind that a player may be sent, each with the keys of some first moves. */
const OPENINGS = [
  ["", `ArrowRight 1 ${COLORS}`],
  ["lang=vi&mute", `2 ${PUZZLE}`],
  ["", "3"],
  ["game=colors&seed=1&level=2", COLORS],
  ["game=colors&secret=DXGV", COLORS],
  ["game=colors&daily", COLORS],
  ["code=57X6S", COLORS],
  ["code=7V1FG-XND2", COLORS],
  ["game=riddle&grade=hard", RIDDLE],
  ["game=riddle&grade=expert&seed=1", RIDDLE],
  ["game=riddle&book=3", RIDDLE],
  ["game=riddle&daily", RIDDLE],
  ["code=4K6S-240", RIDDLE],
  ["game=slide", PUZZLE],
  ["game=slide&size=5&seed=1", PUZZLE],
  ["game=slide&daily", PUZZLE],
  ["game=slide&size=3&board=1,2,3/4,0,6/7,5,8", PUZZLE],
  ["game=slide&board=4,1,3/7,2,5/0,8,6", PUZZLE],
  ["game=slide&speed&size=4", PUZZLE],
  ["code=CXE-119", PUZZLE],
  ["code=YJQD-YXM6-2KQ", PUZZLE],
  ...["colors", "riddle", "slide"].map((name) => [`game=${name}&daily=${DAY}`, "1"]),
  [`game=colors&daily=${DAY}&result=3-39-0-0-1`, "Enter"],
  [`game=riddle&daily=${DAY}&result=1-1-2-95-1`, "Enter"],
  [`game=riddle&daily=${DAY}&result=3-2-2-0-0`, "1 Enter"],
  [`game=slide&daily=${DAY}&result=2-3905-148-251-1`, "Enter"],
  [`day=${DAY}.colors-1-10-0-0-0.riddle-3-3-1-95-0.slide-3-3962-54-66-0.522d`, "Enter"],
];

/** A new visitor's storage. */
function emptyStorage() {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  return {
    read: (/** @type {string} */ key) => files.get(key),
    readRange: (/** @type {string} */ key, start = 0, end = 0) => files.get(key)?.slice(start, end),
    size: (/** @type {string} */ key) => files.get(key)?.length,
    names: () => [],
    write: (/** @type {string} */ key, /** @type {Uint8Array} */ bytes) => files.set(key, bytes),
    append() {},
    rescuedKeys: () => [],
    flushIfChanged: () => false,
  };
}

/** @param {string} link @param {string} keys @param {boolean} isPhone @param {string} locale */
function rehearse(link, keys, isPhone, locale) {
  const environment = {
    is_touch: isPhone,
    is_compact: isPhone,
    prefers_stillness: false,
    has_full_screen: true,
    is_installed: false,
  };
  const start = {
    site: "",
    link,
    entropy: "1",
    bookmark: "",
    locales: [locale],
    date: "2027-01-01",
    environment,
  };
  /** @type {[number, string][]} */
  const wantedPictures = [];
  const fetch_built_in = (ticket = 0, name = "") => wantedPictures.push([ticket, name]);
  const page = new Proxy(
    {},
    { get: (_, name) => (name === "fetch_built_in" ? fetch_built_in : () => {}) },
  );
  const played = new game.Game(page, emptyStorage(), 1n, JSON.stringify(start));
  let now = 0;
  /** @param {import("../site/types.js").Input} input */
  const send = (input) => {
    played.send((now += 500), JSON.stringify(input));
    played.flushed();
    played.describe_screen();
    played.lasting_link();
    played.figure(0);
    played.frame();
    played.next_wake();
    for (const [ticket, name] of wantedPictures.splice(0)) {
      game.keep_picture(name, pictureOf(name));
      played.fetched_built_in(ticket);
    }
  };
  send("leave");
  played.was_painted();
  for (const input of /** @type {const} */ (["tick", "touch", { focus: true }, { environment }]))
    send(input);
  send({ storage_is_temporary: true });
  send({ activate: [0, ""] });
  send({ move: [1, 40] });
  send({ button: [0, true] });
  send({ button: [0, false] });

  for (const key of keys.split(" ")) {
    played.wants_key(key, key, false, false);
    send({ key: { key, code: key, ctrl: false, alt: false, shift: false, repeat: false } });
    send("tick");
  }
  send("interrupt");
}

for (const [link, keys] of OPENINGS) {
  rehearse(link, keys, true, "vi");
  rehearse(link, keys, true, "en");
  rehearse(link, keys, false, "en");
}

const size = exports.__write_profile(0, 0);
const address = exports.__wbindgen_malloc(size, 8);
exports.__write_profile(address, size);
fs.writeFileSync(path.join(parts, "profile"), new Uint8Array(exports.memory.buffer, address, size));
