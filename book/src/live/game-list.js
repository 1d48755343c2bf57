// The mode that lists the player's games.

import { make } from "./dom.js";
import { GameRow } from "./game-row.js";
import { deleteGame, haveSameMoves, isUnsaved, keptGames } from "./games.js";
import { Notice } from "./notice.js";
import { Queue } from "./queue.js";
import { watchOtherTabs, watchThisTab } from "./saved.js";

const HELP = "Every game that has moves stays here until you delete it.";

/** @param {import("./playground.js").Shared} shared */
export function gamesMode({ quick, example, go }) {
    const status = make("p", { className: "status", role: "status", tabIndex: -1 });
    const notice = new Notice();
    const list = make("ul", { className: "games", role: "list", ariaLabel: "Your games" });
    const panel = make("div", { className: "mode" }, status, notice.element, list);
    const queue = new Queue((error) => notice.fail(error));
    /** @type {Map<string, GameRow>} */
    let rows = new Map();
    /** The puzzle that Play would show. */
    let current = "";

    /** @param {import("./games.js").Game} game */
    function rowFor(game) {
        const { puzzle } = game;
        const old = rows.get(puzzle);
        const isSame = old && old.game.played === game.played && haveSameMoves(old.game, game);
        const actions = { resume: () => resume(puzzle), remove: () => remove(puzzle) };
        const row = isSame ? old : new GameRow(game, actions);
        row.tag([
            ...(puzzle === current ? ["Current game"] : []),
            ...(isUnsaved(puzzle) ? ["Not saved"] : []),
        ]);
        return row;
    }

    function update() {
        if (!panel.isConnected) {
            return;
        }
        const focused = /** @type {HTMLElement} */ (document.activeElement);
        const focusedAt = [...list.children].findIndex((item) => item.contains(focused));
        rows = new Map(keptGames().map((game) => [game.puzzle, rowFor(game)]));
        const shown = [...rows.values()];
        status.textContent = rows.size === 1 ? "1 game" : `${rows.size || "No"} games`;
        list.replaceChildren(...shown.map((row) => row.element));

        // Keep the keyboard focus in the list. If the page had it, an arrow key would turn the
        // page.
        if (focusedAt >= 0 && focused.isConnected) {
            focused.focus({ preventScroll: true });
        } else if (focusedAt >= 0) {
            (shown[focusedAt] ?? shown.at(-1) ?? status).focus();
        }
        // Draw one board at a time, so that a long list does not delay a game that is resumed.
        for (const row of shown) {
            queue.add(async () => (row.element.isConnected ? row.draw(quick) : undefined));
        }
    }

    /** @param {string} puzzle */
    async function resume(puzzle) {
        const root = panel.closest(".live");
        await go("play", puzzle);
        root?.scrollIntoView({ block: "start" });
    }

    /** @param {string} puzzle */
    function remove(puzzle) {
        deleteGame(puzzle);
        // Choose another current game. Otherwise Play would open a deleted game that came from a
        // link, and opening that game would add it to the list again.
        if (puzzle === current) {
            go("games", keptGames()[0]?.puzzle ?? example);
        }
        notice.put(`The game is deleted. ${HELP}`);
    }

    /** @param {string} puzzle */
    function show(puzzle) {
        current = puzzle;
        notice.put(HELP);
        update();
        return queue.idle();
    }

    watchThisTab(update);
    watchOtherTabs(update);
    return { panel, notice, show, onkey: () => false };
}
