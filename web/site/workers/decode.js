// Decodes one picture with the game's own decoders, and is then ended, which frees its memory.

import init, { import_picture, own_preview } from "./decoders.js";

self.onmessage = async ({ data: { file, isPreview } }) => {
  const isFetched = await init().then(
    () => true,
    () => false,
  );
  let answer;
  try {
    answer = isFetched ? (isPreview ? own_preview : import_picture)(file) : undefined;
  } catch (error) {
    console.error(error);
  }
  postMessage({ isFetched, answer });
};
