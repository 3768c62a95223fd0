// The device's database of games and rulings, in IndexedDB. Unlike localStorage, it writes at once.
import { DATABASE } from "../lib/storage.js";
import { openDB } from "../vendor/idb.js";

/** @import {Database, Transaction} from "./types.js" */

const STORE = "records";

/** @type {Promise<any> | null} */
let connection = null;

/** @type {Set<IDBTransaction>} */
const underWay = new Set();
/** Settles once the page is no longer put away. @type {Promise<unknown> | undefined} */
let returned;

// Safari freezes a page that it keeps for Back. A transaction there would hold up every other page's.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  returned = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const transaction of underWay) abort(transaction);
});

async function disconnect() {
  const open = connection;
  connection = null;
  (await open?.catch(() => null))?.close();
}

function connect() {
  connection ??= openDB(DATABASE, undefined, {
    upgrade: (/** @type {any} */ database) => database.createObjectStore(STORE),
    blocking: disconnect,
    terminated: disconnect,
  });
  return /** @type {Promise<any>} */ (connection);
}

/** A failed write fails its whole transaction, which reports it. */
const ignore = () => {};

/**
 * @param {any} store
 * @returns {Transaction}
 */
const transactionOn = (store) => ({
  get: (key) => store.get(key),
  put: (key, value) => void store.put(value, key).catch(ignore),
  delete: (key) => void store.delete(key).catch(ignore),
  async list(start) {
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((/** @type {string} */ key, /** @type {number} */ n) => [key, values[n]]);
  },
});

/** @type {Database} */
export const deviceDatabase = {
  isDurable: true,
  async transact(work, { strict = false } = {}) {
    let transaction;
    try {
      await returned;
      transaction = (await connect()).transaction(STORE, "readwrite", {
        durability: strict ? "strict" : "relaxed",
      });
      underWay.add(transaction);
      const [result] = await Promise.all([work(transactionOn(transaction.store)), transaction.done]);
      return result;
    } catch (error) {
      abort(transaction);
      disconnect(); // a phone can drop the connection of a tab that was hidden
      throw error;
    } finally {
      underWay.delete(transaction);
    }
  },
};

/** @param {IDBTransaction | undefined} transaction */
function abort(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}
