// Saves values in the browser between visits. If the browser refuses to store a value, the value
// stays in memory until the page is closed, and saving it is tried again at each change.

const PREFIX = "sudoku-playground-";

/**
 * The values that the browser refused to store, by key.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/** @type {(() => void)[]} */
const watchers = [];

/**
 * @param {string} key
 * @returns {unknown}
 */
export function read(key) {
    try {
        return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    } catch {
        return null;
    }
}

/** Every key that has a value, saved or not. */
export function keys() {
    try {
        const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
        return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
    } catch {
        return unsavedKeys();
    }
}

export function unsavedKeys() {
    return [...unsaved.keys()];
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
    unsaved.set(key, value);
    flush();
}

/** @param {string} key */
export function remove(key) {
    unsaved.delete(key);
    try {
        localStorage.removeItem(PREFIX + key);
    } catch {
        // Storage is turned off, so the value was never there.
    }
    flush();
}

/** Stores as many of the unsaved values as the browser accepts. */
export function flush() {
    for (const [key, value] of unsaved) {
        try {
            localStorage.setItem(PREFIX + key, JSON.stringify(value));
            unsaved.delete(key);
        } catch {
            // Storage is full or turned off. A smaller value may still fit.
        }
    }
    watchers.forEach((watcher) => watcher());
}

/**
 * Calls `watcher` whenever this tab has written, or has tried to.
 * @param {() => void} watcher
 */
export function watchThisTab(watcher) {
    watchers.push(watcher);
}

/**
 * Calls `watcher` whenever another tab may have written.
 * @param {() => void} watcher
 */
export function watchOtherTabs(watcher) {
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && watcher());
    // A page receives no storage events while it is in the browser's back/forward cache.
    addEventListener("pageshow", ({ persisted }) => persisted && watcher());
}

/**
 * If another tab writes to a key whose value is unsaved in this tab, the other tab's value is kept
 * under that key. `rescue` is then called with this tab's value.
 * @param {(key: string, value: unknown) => void} rescue
 */
export function watchConflicts(rescue) {
    addEventListener("storage", (event) => {
        const key = event.key?.startsWith(PREFIX) ? event.key.slice(PREFIX.length) : "";
        const value = unsaved.get(key);
        if (event.newValue !== null && unsaved.delete(key)) {
            rescue(key, value);
            flush();
        }
    });
}

/**
 * Returns a copy of `defaults` in which each field has its value from `found`, if that value has
 * the same type as the default.
 * @template {object} T
 * @param {unknown} found
 * @param {T} defaults whose lists are all of strings
 * @returns {T}
 */
export function shaped(found, defaults) {
    const fields = Object.entries(defaults).map(([name, fallback]) => {
        const value = Object(found)[name];
        const fits = Array.isArray(fallback)
            ? Array.isArray(value) && value.every((item) => typeof item === "string")
            : typeof value === typeof fallback;
        return [name, fits ? value : fallback];
    });
    return Object.fromEntries(fields);
}

/**
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 */
export function load(key, defaults) {
    return shaped(read(key), defaults);
}
