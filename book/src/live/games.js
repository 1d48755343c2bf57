// The player's games. A game that has moves is kept until the player deletes it.
//
// Each game has its own key in storage, so saving one game can never overwrite another. The key is
// the text of the puzzle. In a shared link, that text includes the sender's moves, so the link
// opens as a separate game.

import { keys, read, remove, save, shaped, unsavedKeys, watchConflicts } from "./saved.js";

/**
 * A puzzle, the player's moves in it, and the step of its explanation that was last shown.
 * @typedef {object} Game
 * @property {string} puzzle
 * @property {string[]} moves
 * @property {string[]} undone the moves that Redo would make, the next one last
 * @property {boolean} cameWithMoves whether the text of the puzzle has digits or candidates that a
 *     player put there
 * @property {boolean} [candidates]
 * @property {number} step
 * @property {string} order
 * @property {string} rating in words, or empty if it is not known
 * @property {number} played the time of the last move, or 0 or less if it is not known
 */

const GAME = "game-";
/** A game's time has its own key, so that a ticking clock never overwrites a move. */
const TIME = "time-";
/** Earlier versions kept all games in one list under this key, the latest first. */
const OLD_LIST = "games";
/** How many puzzles without moves keep their settings, such as the step of the explanation. */
const MOST_UNPLAYED = 30;

/**
 * @param {string} puzzle
 * @param {unknown} found
 * @returns {Game}
 */
function asGame(puzzle, found) {
    const { candidates } = Object(found);
    // Earlier versions did not store this field. They had only classic puzzles, and a classic
    // puzzle without moves is a line of 81 cells.
    const cameWithMoves = found !== null && !/^[.\d]{81}$/.test(puzzle.trim());
    return {
        ...shaped(found, { moves: [], undone: [], cameWithMoves }),
        ...shaped(found, { step: 0, order: "teacher", rating: "", played: 0 }),
        puzzle,
        candidates: typeof candidates === "boolean" ? candidates : undefined,
    };
}

/** @param {string} puzzle */
const exists = (puzzle) => read(GAME + puzzle) !== null;

/** @param {Game} game */
const write = ({ puzzle, ...rest }) => save(GAME + puzzle, rest);

/**
 * Reads a game from storage. The game is never cached, because another tab may have changed it.
 * @param {string} puzzle
 */
export function loadGame(puzzle) {
    return asGame(puzzle, read(GAME + puzzle));
}

/**
 * The games that are stored under these keys, the latest first.
 * @param {string[]} someKeys
 */
function gamesAt(someKeys) {
    return someKeys
        .filter((key) => key.startsWith(GAME))
        .map((key) => loadGame(key.slice(GAME.length)))
        .sort((a, b) => b.played - a.played);
}

/** @param {Game} game */
function hasMoves({ moves, cameWithMoves }) {
    return moves.length > 0 || cameWithMoves;
}

/** The games that have moves, the latest first. */
export const keptGames = () => gamesAt(keys()).filter(hasMoves);

/** The games that have moves, and whose latest state the browser has refused to store. */
export const unsavedGames = () => gamesAt(unsavedKeys()).filter(hasMoves);

/** @param {string} puzzle */
export const isKept = (puzzle) => exists(puzzle) && hasMoves(loadGame(puzzle));

/** @param {string} puzzle */
export const isUnsaved = (puzzle) => unsavedKeys().includes(GAME + puzzle) && isKept(puzzle);

/**
 * @param {string} puzzle
 * @param {Partial<Game>} changes
 */
export function saveGame(puzzle, changes) {
    if (exists(puzzle)) {
        return write({ ...loadGame(puzzle), ...changes });
    }
    const unplayed = gamesAt(keys()).filter((game) => !hasMoves(game));
    unplayed.slice(MOST_UNPLAYED - 1).forEach((game) => forget(game.puzzle));
    write({ ...loadGame(puzzle), played: Date.now(), ...changes });
}

/** @param {string} puzzle */
export function deleteGame(puzzle) {
    dropFromOldList([puzzle]);
    forget(puzzle);
}

/** @param {string} puzzle */
function forget(puzzle) {
    remove(TIME + puzzle);
    remove(GAME + puzzle);
}

/** @param {string} puzzle */
export function loadSeconds(puzzle) {
    return Math.max(0, shaped(read(TIME + puzzle), { seconds: 0 }).seconds);
}

/**
 * @param {string} puzzle
 * @param {number} seconds
 */
export function saveSeconds(puzzle, seconds) {
    if (exists(puzzle)) {
        save(TIME + puzzle, { seconds });
    }
}

/**
 * @param {string[]} moves
 * @param {string[]} first
 */
const startsWith = (moves, first) => first.every((move, index) => move === moves[index]);

/**
 * @param {{moves: string[]}} one
 * @param {{moves: string[]}} other
 */
export function haveSameMoves(one, other) {
    return one.moves.length === other.moves.length && startsWith(one.moves, other.moves);
}

/**
 * Adds a game without losing any move of a stored game with the same puzzle. If the moves of one
 * game continue those of the other, the longer game is kept. Otherwise both games are kept.
 * @param {Game} game
 * @returns {string} the puzzle under which its moves now are
 */
function merge(game) {
    const there = loadGame(game.puzzle);
    if (exists(game.puzzle) && startsWith(there.moves, game.moves)) {
        return game.puzzle;
    } else if (startsWith(game.moves, there.moves)) {
        write(game);
        return game.puzzle;
    }
    // Adding a newline makes a different key, which the engine still reads as the same puzzle.
    return merge({ ...game, puzzle: `${game.puzzle}\n` });
}

function oldList() {
    const list = read(OLD_LIST);
    return Array.isArray(list) ? list.filter((game) => typeof game?.puzzle === "string") : [];
}

/** @param {string[]} puzzles */
function dropFromOldList(puzzles) {
    const list = oldList();
    const rest = list.filter((game) => !puzzles.includes(game.puzzle));
    if (rest.length > 0 && rest.length < list.length) {
        save(OLD_LIST, rest);
    } else if (rest.length < list.length) {
        remove(OLD_LIST);
    }
}

/**
 * Moves each game from the old list to its own key. A game is removed from the old list only after
 * the browser has stored it under the new key.
 */
function upgrade() {
    oldList().forEach((found, index) => {
        // The old list has no times. The times 0, -1, -2 and so on keep its games in order.
        const puzzle = merge({ ...asGame(found.puzzle, found), played: -index });
        if (!unsavedKeys().includes(GAME + puzzle)) {
            dropFromOldList([found.puzzle]);
        }
    });
}

/** Call this once, before any game is read. */
export function openGames() {
    upgrade();
    watchConflicts((key, found) => {
        if (key.startsWith(GAME)) {
            merge(asGame(key.slice(GAME.length), found));
        }
    });
}
