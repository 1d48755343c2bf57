// What the browser keeps between visits. If it will keep nothing, this lasts as long as the page.

/**
 * A puzzle, the player's moves in it, and the step at which its explanation stands.
 * @typedef {object} Game
 * @property {string} puzzle
 * @property {string[]} moves
 * @property {boolean} [candidates]
 * @property {number} step
 * @property {string} order
 */

const PREFIX = "sudoku-playground-";
const MOST_GAMES = 30;

/**
 * What the browser refused to keep.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {unknown}
 */
function read(key) {
    try {
        return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    } catch {
        return null;
    }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
    try {
        localStorage.setItem(PREFIX + key, JSON.stringify(value));
        unsaved.delete(key);
    } catch {
        unsaved.set(key, value);
    }
}

/**
 * The defaults, with each replaced by what was found if that is of the same kind.
 * @template {object} T
 * @param {unknown} found
 * @param {T} defaults whose lists are all of strings
 * @returns {T}
 */
export function shaped(found, defaults) {
    const fields = Object.entries(defaults).map(([name, fallback]) => {
        const value = Object(found)[name];
        const fits = Array.isArray(fallback)
            ? Array.isArray(value) && value.every((it) => typeof it === "string")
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

/** The latest first. It is read afresh each time, since another tab may have played. */
function games() {
    const all = read("games");
    return Array.isArray(all) ? all : [];
}

/**
 * @param {string} puzzle
 * @returns {Game}
 */
export function loadGame(puzzle) {
    const found = games().find((game) => game?.puzzle === puzzle);
    const candidates = typeof found?.candidates === "boolean" ? found.candidates : undefined;
    return { ...shaped(found, { puzzle, moves: [], step: 0, order: "teacher" }), candidates };
}

/**
 * @param {string} puzzle
 * @param {Partial<Game>} changes
 */
export function saveGame(puzzle, changes) {
    const others = games().filter((game) => game?.puzzle !== puzzle);
    save("games", [{ ...loadGame(puzzle), ...changes }, ...others].slice(0, MOST_GAMES));
}
