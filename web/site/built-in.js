// Fetches the pictures that come with the game. They are not in its module, which would start later.

/**
 * A built-in picture's file, or `undefined` if it cannot be fetched.
 * @param {string} name
 */
export async function fetchBuiltIn(name) {
  try {
    const response = await fetch(new URL(`pictures/${name}.png`, import.meta.url));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
