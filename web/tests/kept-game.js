// A small game that the tests of storage begin, and look for again.

export const LINK = "#game=slide&board=1,2,3,4,5,6,0,7,8";
export const AFTER_A_MOVE = "Row 3: 7, Gap, 8";

/** Makes one move, and waits until the browser has it. */
export async function begin(open, prepare) {
  const player = await open(LINK, prepare);
  await player.keys("ArrowLeft");
  await player.sees(AFTER_A_MOVE);
  await storedFiles(player);
  return player;
}

/** The bytes of each file in the browser's database, once the writes so far are done. */
export function storedFiles(player) {
  return player.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("selectcolors"));
    const store = database.transaction("files").objectStore("files");
    const [keys, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, place) => [key, String(files[place])]));
  });
}

export async function resume(player) {
  await player.activate("Continue");
  return player.sees(AFTER_A_MOVE);
}
