// Decodes one picture with the game's own decoders, and is then ended, which frees its memory.

import init, { import_picture } from "./decoders.js";

self.onmessage = async ({ data: file }) => {
  const isFetched = await init().then(
    () => true,
    () => false,
  );
  let answer;
  try {
    answer = isFetched ? import_picture(file) : undefined;
  } catch (error) {
    console.error(error);
  }
  postMessage({ isFetched, answer });
};
