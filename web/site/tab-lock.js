// Only one tab plays at a time, because two tabs would overwrite each other's files.

const LOCK = "selectcolors";
/** A tab that keeps the lock this long after being asked is frozen, and has already saved. */
const TIMEOUT_MS = 1500;

/**
 * Waits until this tab may play. Returns whether another tab may still think that it is playing.
 * @param {() => Promise<void>} agree Asks the player whether to take the game from another tab.
 * @param {() => Promise<void>} giveUp Stops this tab's game, for another that wants it.
 */
export async function takeLock(agree, giveUp) {
  const channel = new BroadcastChannel(LOCK);
  /** @param {LockOptions} options @returns {Promise<boolean>} */
  const take = (options) =>
    new Promise((resolve) => {
      let isHeld = false;
      const hold = (/** @type {Lock | null} */ lock) => {
        resolve((isHeld = lock !== null));
        if (lock)
          return new Promise((release) => (channel.onmessage = () => giveUp().then(release)));
      };
      navigator.locks.request(LOCK, options, hold).catch((/** @type {Error} */ error) => {
        if (isHeld) giveUp();
        // A browser that forbids storage forbids locks too, and then there are no files to guard.
        else resolve(error.name === "SecurityError");
      });
    });
  if (!navigator.locks) return true;
  if (await take({ ifAvailable: true })) return false;
  // After a reload, the page before may hold the lock for a moment longer.
  if (await take({ signal: AbortSignal.timeout(TIMEOUT_MS / 2) })) return false;
  await agree();
  channel.postMessage("play here");
  if (await take({ signal: AbortSignal.timeout(TIMEOUT_MS) })) return false;
  await take({ steal: true });
  return true;
}
