// Long lists and a long history, each beside a short one. The stored files are copies of files that
// the site under test has written itself.

import { UPRIGHT } from "../player.js";
import { settled, timeUntil } from "./timing.js";

/** Stores `count` copies of the first save, result or photograph. It runs in the page. */
async function multiply([kind, count]) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("selectcolors"));
  const store = database.transaction("files", "readwrite").objectStore("files");
  const keys = (await done(store.getAllKeys())).map(String);
  const read = async (key) => new TextDecoder().decode(await done(store.get(key)));
  const write = (key, text) => store.put(new TextEncoder().encode(text), key);
  const ids = Array.from({ length: count }, (_, number) =>
    (number + 1).toString(16).padStart(16, "0"),
  );
  if (kind === "games") {
    const save = await read(keys.find((key) => key.startsWith("games/")));
    for (const id of ids) write(`games/${id}.toml`, save.replace(/^id = .*/m, `id = "${id}"`));
  } else if (kind === "results") {
    const [line] = (await read("history.txt")).split("\n");
    write(
      "history.txt",
      ids.map((id) => `${line.replace(/"game":"\w+"/, `"game":"${id}"`)}\n`).join(""),
    );
  } else {
    const [start, entry] = (await read("library/index.toml")).split("[[pictures]]");
    const [, own] = /picture = "(\w+)"/.exec(entry);
    const png = await done(store.get(`library/${own}.png`));
    for (const id of ids) store.put(png, `library/${id}.png`);
    write(
      "library/index.toml",
      [start, ...ids.map((id) => entry.replace(own, id)), entry].join("[[pictures]]"),
    );
  }
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  database.close();
}

/** Lets `play` make one file, multiplies that, and opens `link` anew. */
async function withMany(open, [first, play], kind, count, link) {
  const player = await settled(open, first);
  await play(player);
  await player.page.waitForTimeout(1500);
  await player.page.close();
  const { page } = await open("manifest.webmanifest");
  await page.evaluate(multiply, [kind, count]);
  const again = await settled(open, link);
  await again.page.waitForTimeout(2000);
  return again;
}

const PUZZLE = "#game=slide&size=4&seed=1";
const move = [PUZZLE, (player) => player.keys("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")];
const win = ["#game=colors&secret=DXGV", (player) => player.keys(..."kdxgv")];
async function addPhotograph(player) {
  await player.drop("docs/screens/menu.png");
  await player.page.waitForTimeout(1500);
}

const myGames = (count) => ({
  name: `lists: My games with ${count} games, on a phone`,
  device: UPRIGHT,
  async take(open) {
    const player = await withMany(open, move, "games", count - 1, "");
    const times = {
      "ms to open": await timeUntil(player, "", () => player.keys("s"), ".list > .button"),
    };
    await player.page.waitForTimeout(1000);
    times["ms for a key"] = await timeUntil(
      player,
      "",
      () => player.keys("ArrowDown"),
      ".list > .button",
    );
    return times;
  },
});

const grid = (count) => ({
  name: `lists: the grid with ${count} photographs, on a phone`,
  device: UPRIGHT,
  async take(open) {
    const player = await withMany(open, [PUZZLE, addPhotograph], "photographs", count - 1, PUZZLE);
    const items = ".list > :nth-child(7)";
    const times = { "ms to open": await timeUntil(player, "", () => player.keys("i"), items) };
    await player.page.waitForTimeout(3000);
    times["ms for a key"] = await timeUntil(player, "", () => player.keys("ArrowLeft"), items);
    return times;
  },
});

const result = (count) => ({
  name: `lists: a result after ${count} in the history`,
  device: UPRIGHT,
  async take(open) {
    const player = await withMany(open, win, "results", count, "#game=colors&secret=VGXD");
    await player.keys(..."kvgx");
    await player.page.waitForTimeout(500);
    await player.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.written = 0;
      IDBObjectStore.prototype.put = function (bytes, key) {
        window.written += bytes.length;
        return put.call(this, bytes, key);
      };
    });
    await player.keys("d");
    await player.page.waitForFunction(() => window.written > 0);
    await player.page.waitForTimeout(2000);
    return { "bytes written": await player.page.evaluate(() => window.written) };
  },
});

export const lists = [myGames(10), myGames(2000), grid(3), grid(300), result(1), result(50_000)];
