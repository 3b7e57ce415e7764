// Plays the first moments of each game, to learn which of the module's functions they need:
// rehearse.js PARTS. It runs `instrumented.wasm` in that folder, and writes `profile` there.

import fs from "node:fs";
import path from "node:path";

import { loadGame } from "./parts.js";

const [parts] = process.argv.slice(2);
const { game, exports } = await loadGame(parts, "instrumented.wasm");
const [firstPicture] = game.picture_names();
const picture = new URL(`../../assets/pictures/${firstPicture}.png`, import.meta.url);
game.keep_picture(firstPicture, fs.readFileSync(picture));

/** Links, each with the keys of some first moves. */
const OPENINGS = [
  ["", "ArrowRight F10 Escape 1 k 1 Escape"],
  ["", "2 ArrowUp ArrowLeft ArrowDown"],
  ["game=colors&seed=1&level=2", "k 1 2 3 4"],
  ["game=colors&daily", "k 1 2 3 4"],
  ["code=57X6S", "1"],
  ["game=riddle&grade=hard", "1 2"],
  ["game=riddle&daily", "1 2"],
  ["game=slide&size=4", "ArrowUp ArrowLeft ArrowDown"],
  ["game=slide&daily", "ArrowUp ArrowLeft ArrowDown"],
  ["game=slide&board=1,2,3/4,0,6/7,5,8", "ArrowDown"],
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
  const page = new Proxy({}, { get: () => () => {} });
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
  };
  send("leave");
  played.was_painted();
  for (const input of /** @type {const} */ (["tick", "touch", { focus: true }, { environment }]))
    send(input);
  send({ storage_is_temporary: true });
  send({ activate: [0, ""] });
  send({ move: [200, 200] });
  send({ button: [0, true] });
  send({ button: [0, false] });
  played.fetched_built_in(0);
  for (const key of keys.split(" ")) {
    played.wants_key(key, key, false, false);
    send({ key: { key, code: key, ctrl: false, alt: false, shift: false, repeat: false } });
    send("tick");
  }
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
