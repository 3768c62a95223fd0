// Keeps an image of a started Python on the device, so that the next start skips most of its work.

/** Two thirds of an image are zeros, so only the blocks that hold something are kept. */
const BLOCK = 1 << 14;

/**
 * IndexedDB, unlike the cache, is there on plain http too.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T | undefined>} undefined if storage is blocked, full or slow to answer
 */
function stored(use) {
  return new Promise((resolve) => {
    const giveUp = () => resolve(undefined);
    setTimeout(giveUp, 3000);
    const opening = indexedDB.open(`tableside:${new URL("../../../", import.meta.url).pathname}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("snapshots");
    opening.onerror = giveUp;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("snapshots", "readwrite");
      const request = use(transaction.objectStore("snapshots"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = giveUp;
      opening.result.close();
    };
  }).catch(() => undefined);
}

/** @param {Uint8Array} bytes */
const wordsOf = (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);

/** A damaged image might start, and then give wrong answers. @param {Uint8Array} image */
function checksum(image) {
  const words = wordsOf(image);
  let total = image.length;
  for (let n = 0; n < words.length; n++) total = (Math.imul(total, 31) + (words[n] ?? 0)) | 0;
  return total;
}

/** @returns {Promise<{key: string, image: Uint8Array} | undefined>} `key` names the files that it was made with */
export async function findSnapshot() {
  try {
    const { key, size, blocks, sum } = await stored((store) => store.get("python"));
    const image = new Uint8Array(size);
    for (const [place, block] of blocks) image.set(block, place);
    return checksum(image) === sum ? { key, image } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {Uint8Array} image
 */
export function keepSnapshot(key, image) {
  // Arrays, as WebKit cannot store a Blob in a private window.
  const blocks = new Map();
  for (let place = 0; place < image.length; place += BLOCK) {
    const block = image.subarray(place, place + BLOCK);
    if (wordsOf(block).some((word) => word)) blocks.set(place, block.slice());
  }
  return stored((store) => store.put({ key, size: image.length, blocks, sum: checksum(image) }, "python"));
}

export const dropSnapshot = () => stored((store) => store.delete("python"));
