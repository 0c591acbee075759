// The worker's IndexedDB. `clubs` holds a head for each club, and `batches` a row for each action, under "club/batch".
// Both hold JSON text, which only the worker reads.

/** @typedef {{ clubs: IDBObjectStore, batches: IDBObjectStore }} Tables */

/** @type {IDBDatabase | undefined} */
let connection;

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
function connect(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => ["clubs", "batches"].forEach((table) => request.result.createObjectStore(table));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} name
 * @param {IDBTransactionMode} mode
 */
async function begin(name, mode) {
  // "Saved" must mean on the disk, which only strict durability promises.
  const on = (/** @type {IDBDatabase} */ database) => database.transaction(["clubs", "batches"], mode, { durability: "strict" });
  try {
    if (connection) return on(connection);
  } catch {
    // A browser closes the connection when it clears a site's data.
  }
  connection = await connect(name);
  return on(connection);
}

/**
 * Runs one transaction. It ends in `complete` or in `abort`; an `error` event always comes before an `abort`.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => () => T} work Makes the requests, and gives a function that reads their results.
 * @returns {Promise<T>}
 */
async function transact(name, mode, work) {
  const transaction = await begin(name, mode);
  const result = work({ clubs: transaction.objectStore("clubs"), batches: transaction.objectStore("batches") });
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.onerror = (event) => event.stopPropagation();
  });
  return result();
}

/** A value that is not text is damaged, and is passed on as text all the same. */
const asText = (/** @type {unknown} */ value) => (typeof value === "string" ? value : JSON.stringify(value));

const rowsOf = (/** @type {string} */ club) => IDBKeyRange.bound(`${club}/`, `${club}/~`);

/**
 * @param {IDBObjectStore} table
 * @param {IDBKeyRange} [range]
 * @returns {() => string[][]} Each key without its club, and its text.
 */
function entries(table, range) {
  const [keys, values] = [table.getAllKeys(range), table.getAll(range)];
  return () => keys.result.map((key, at) => [String(key).replace(/^[^/]*\//, ""), asText(values.result[at]) ?? ""]);
}

Object.assign(globalThis, {
  escalafonStorage: {
    /** @param {string} name */
    heads: (name) => transact(name, "readonly", ({ clubs }) => entries(clubs)),

    /**
     * @param {string} name
     * @param {string} club
     */
    head: (name, club) =>
      transact(name, "readonly", ({ clubs }) => {
        const head = clubs.get(club);
        return () => asText(head.result);
      }),

    /**
     * @param {string} name
     * @param {string} club
     */
    read: (name, club) =>
      transact(name, "readonly", ({ clubs, batches }) => {
        const [head, rows] = [clubs.get(club), entries(batches, rowsOf(club))];
        return () => [asText(head.result), rows()];
      }),

    /**
     * Answers false, and writes nothing, if the stored head is not the one expected.
     * @param {string} name
     * @param {string} club
     * @param {string | undefined} expected
     * @param {string} head
     * @param {string[][]} rows Each key with its text, or alone to delete the row.
     */
    write: (name, club, expected, head, rows) =>
      transact(name, "readwrite", ({ clubs, batches }) => {
        const stored = clubs.get(club);
        const isExpected = () => asText(stored.result) === expected;
        stored.onsuccess = () => {
          if (!isExpected()) return;
          try {
            for (const [key, text] of rows) {
              if (text === undefined) batches.delete(`${club}/${key}`);
              else batches.put(text, `${club}/${key}`);
            }
            clubs.put(head, club);
          } catch {
            // An exception that left this handler would reach the page as a failure of the whole worker.
            clubs.transaction.abort();
          }
        };
        return isExpected;
      }),

    /**
     * @param {string} name
     * @param {string} club
     */
    remove: (name, club) =>
      transact(name, "readwrite", ({ clubs, batches }) => {
        batches.delete(rowsOf(club));
        clubs.delete(club);
        return () => undefined;
      }),
  },
});
