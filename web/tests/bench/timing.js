// What the measures share.

export const SMALL_WINDOW = { viewport: { width: 640, height: 480 } };

/** Opens a link, and waits until the page has fetched all that it will. */
export async function settled(open, link, prepare) {
  const player = await (await open(link, prepare)).ready();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return player;
}

/** It runs in the page. */
function watchFor([pattern, selector]) {
  let start;
  for (const type of ["keydown", "click", "drop"])
    addEventListener(type, ({ timeStamp }) => (start ??= timeStamp), true);
  window.timeTaken = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} never showed "${pattern}"`)), 20_000);
    const observer = new MutationObserver(() => {
      const parts = [...document.querySelectorAll(selector)];
      if (!start || !parts.some((part) => new RegExp(pattern, "i").test(part.textContent))) return;
      observer.disconnect();
      // The browser paints just after a frame's callbacks.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document.body, { childList: true, subtree: true, attributes: true });
  });
}

/** Milliseconds from the input that `act` gives until `pattern` is painted in some `selector`. */
export async function timeUntil(player, pattern, act, selector = "#game") {
  await player.page.evaluate(watchFor, [pattern, selector]);
  await act();
  return player.page.evaluate(() => window.timeTaken);
}
