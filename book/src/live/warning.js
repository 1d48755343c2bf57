// The warning that some games are not saved. While it is shown, the browser asks the player to
// confirm before leaving the page.

import { bar, button, make } from "./dom.js";
import { unsavedGames } from "./games.js";
import { flush, watchThisTab } from "./saved.js";

const WORDS =
    "Your latest moves are not saved, because this browser's storage is full or turned off. " +
    "You will lose them if you close or reload this page. " +
    "Delete old games under Games, or press Share in a game and keep its link.";

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
    flush();
    if (unsavedGames().length > 0) {
        event.preventDefault();
    }
}

export function storageWarning() {
    const element = make(
        "div",
        { className: "unsaved", role: "alert" },
        WORDS,
        bar(button("Try to save again", flush)),
    );

    function update() {
        const isSaved = unsavedGames().length === 0;
        if (isSaved && element.contains(document.activeElement)) {
            /** @type {HTMLElement | null} */ (element.closest(".live"))?.focus();
        }
        element.hidden = isSaved;
        // Listen only when necessary, because some browsers keep a page with this listener out of
        // their back/forward cache.
        if (isSaved) {
            removeEventListener("beforeunload", askBeforeLeaving);
        } else {
            addEventListener("beforeunload", askBeforeLeaving);
        }
    }

    watchThisTab(update);
    update();
    return element;
}
