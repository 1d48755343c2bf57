// The playground. This file tracks the current mode and puzzle, and records both in the browser's
// history.
//
// A history entry holds only the mode and the puzzle. Moves are saved separately for each puzzle,
// so pressing Back returns to a game as the player left it.

import { button, listen, make } from "./dom.js";
import { Engine } from "./engine.js";
import { enterMode } from "./enter.js";
import { explainMode } from "./explain.js";
import { gamesMode } from "./game-list.js";
import { openGames, saveGame } from "./games.js";
import { playMode } from "./play.js";
import { practiseMode } from "./practise.js";
import { Rater } from "./rater.js";
import { load, save, shaped } from "./saved.js";
import { storageWarning } from "./warning.js";

/**
 * What the modes have in common.
 * @typedef {object} Shared
 * @property {Engine} quick for what a key does, so that typing is never held up
 * @property {Engine} slow for work that can be stopped
 * @property {Rater} rater
 * @property {Promise<import("./engine.js").Answers["choices"]>} choices what the menus offer
 * @property {string} example the puzzle for a player who has no other
 * @property {(mode: string, puzzle?: string, draft?: string) => Promise<void>} go
 */

/**
 * @typedef {object} Mode
 * @property {HTMLElement} panel
 * @property {import("./notice.js").Notice} notice
 * @property {(puzzle: string) => Promise<void>} show
 * @property {(event: KeyboardEvent) => boolean} onkey tells whether it used the key
 */

/**
 * @typedef {object} Place
 * @property {string} mode
 * @property {string} puzzle always has exactly one solution
 * @property {string} draft a text with several solutions that Explain shows instead, or empty
 */

const LABELS = {
    enter: "Enter",
    play: "Play",
    explain: "Explain",
    practise: "Practise",
    games: "Games",
};

/**
 * @param {HTMLElement} root
 * @param {string} example
 */
export async function playground(root, example) {
    openGames();
    const quick = new Engine();
    const loading = quick.ask("choices", {});
    // If the engine cannot be loaded, that is reported once, below, and the menus stay empty.
    const choices = loading.catch(() => ({ variants: [], tools: [] }));
    const shared = { quick, slow: new Engine(), rater: new Rater(), choices, example, go };
    const [enter, play, practise] = [enterMode(shared), playMode(shared), practiseMode(shared)];
    /** @type {Record<string, Mode>} */
    const modes = { enter, play, explain: explainMode(shared), practise, games: gamesMode(shared) };
    const tabs = new Map(
        Object.entries(LABELS).map(([mode, label]) => [mode, button(label, () => choose(mode))]),
    );
    const stage = make("div");
    let place = load("place", { mode: "play", puzzle: example, draft: "" });

    /** @param {Place} next */
    function layOut(next) {
        place = { ...next, mode: Object.hasOwn(modes, next.mode) ? next.mode : "play" };
        tabs.forEach((tab, mode) => (tab.ariaPressed = String(mode === place.mode)));
        const { panel } = modes[place.mode];
        if (!panel.isConnected) {
            if (stage.contains(document.activeElement)) {
                tabs.get(place.mode)?.focus();
            }
            stage.replaceChildren(panel);
        }
    }

    /** @param {Place} next */
    function show(next) {
        shared.slow.stop();
        layOut(next);
        save("place", place);
        history.replaceState({ playground: place }, "");
        return modes[place.mode].show(place.draft || place.puzzle);
    }

    /** @type {Shared["go"]} */
    function go(mode, puzzle = place.puzzle, draft = "") {
        if (mode !== place.mode || puzzle !== place.puzzle || draft !== place.draft) {
            // Remove the `#` part of the address, because it does not describe the new place.
            history.pushState(null, "", location.pathname + location.search);
        }
        return show({ mode, puzzle, draft });
    }

    /**
     * Handles a click on a mode's tab. Leaving Enter takes its puzzle along.
     * @param {string} mode
     */
    async function choose(mode) {
        if (place.draft && mode === "explain") {
            return;
        } else if (place.draft && mode === "play") {
            // Enter says why the draft cannot be played.
            await go("enter");
        }
        await (place.mode === "enter" && mode !== "enter" ? enter.open(mode) : go(mode));
    }

    /**
     * Returns the mode and puzzle that a link opens, or `undefined` if it is not a playground link.
     * @param {URLSearchParams} link
     * @returns {Promise<Place | undefined>}
     */
    async function follow(link) {
        const [text, technique] = [link.get("puzzle"), link.get("practise")];
        const number = (/** @type {string} */ name) => Number.parseInt(link.get(name) ?? "") || 0;
        if (technique !== null) {
            practise.choose(technique, number("seed") >>> 0);
            return { ...place, mode: "practise", draft: "" };
        } else if (text === null) {
            return undefined;
        }
        // Version 0.1's links name no mode, and count Sudoku Explainer's steps.
        const mode = link.get("mode") ?? (number("step") > 0 ? "explain" : "play");
        const unreadable = { puzzle: null, isDraft: false };
        const { puzzle, isDraft } = await quick.ask("look", { text }).catch(() => unreadable);
        const explanation = { step: number("step"), order: link.get("order") ?? "rating" };
        if (isDraft && link.get("mode") === "explain") {
            await enter.replace(text);
            saveGame(text, explanation);
            return { ...place, mode, draft: text };
        } else if (puzzle === null || mode === "enter") {
            await enter.replace(text);
            return { ...place, mode: "enter", draft: "" };
        }
        if (mode === "explain") {
            saveGame(puzzle, explanation);
        }
        return { mode, puzzle, draft: "" };
    }

    async function arrive() {
        const visited = history.state?.playground;
        const linked = visited ? undefined : await follow(link());
        const left = place.puzzle;
        const shown = show(linked ?? shaped(visited, place));
        // On a small screen, the message about a link's puzzle may be out of sight, so scroll to
        // it.
        if (linked?.mode === "enter") {
            shown.then(() => enter.notice.reveal());
        } else if (linked?.mode === "play") {
            shown.then(() => play.welcome(left));
        }
    }

    /**
     * Opens a puzzle, or a link from Share, that is pasted anywhere but in a text field.
     * @param {ClipboardEvent} event
     */
    async function paste(event) {
        const text = event.clipboardData?.getData("text/plain") ?? "";
        if (
            document.activeElement?.matches("input:not([type=checkbox]), textarea") ||
            !text.trim()
        ) {
            return;
        }
        event.preventDefault();
        const [, fields] = text.trim().match(/playground\.html#(\S+)$/) ?? [];
        const mode = ["enter", "explain"].includes(place.mode) ? place.mode : "play";
        const left = place.puzzle;
        const next = await follow(
            new URLSearchParams(fields ?? { puzzle: text, mode, order: "teacher" }),
        );
        await (next && go(next.mode, next.puzzle, next.draft));
        if (next?.mode === "play") {
            play.welcome(left);
        }
    }

    const link = () => new URLSearchParams(location.hash.slice(1));

    root.append(
        make("div", { className: "tabs", role: "group", ariaLabel: "Mode" }, ...tabs.values()),
        storageWarning(),
        stage,
    );
    layOut(shaped(history.state?.playground, place));
    listen(root, (event) => modes[place.mode].onkey(event));
    await loading;
    addEventListener("paste", paste);
    addEventListener("popstate", arrive);
    await arrive();
}
