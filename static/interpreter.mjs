// Pyodide as PyScript loads it, on the page and in workers.
import { loadPyodide as load, version } from "./runtime/pyodide/pyodide.mjs";

// PyScript opens IndexedDB for a package cache that this site never uses, and does not start
// where storage is blocked. An empty stand-in avoids both the wait and the failure.
const answer = (result) => {
  const request = { result };
  setTimeout(() => request.onsuccess?.({ target: request }));
  return request;
};
const store = { getAllKeys: () => answer([]), getAll: () => answer([]), clear: () => answer() };
const database = { transaction: () => ({ db: database, objectStore: () => store }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answer(database) } });

export { version };
export const loadPyodide = (options) =>
  load({ ...options, indexURL: new URL("./runtime/pyodide/", import.meta.url).href });
