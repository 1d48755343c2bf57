// Starts each live part of a page: the playground, the race or a stepper.
//
// A part builds its controls at once, so that it takes up its space on the page while the engine
// loads. It is shown when the engine has answered, and is hidden if the engine cannot be loaded.

import { offerKeyboard } from "./keyboard.js";
import { playground } from "./playground.js";
import { race } from "./race.js";
import { stepper } from "./stepper.js";

/**
 * Changes the page's layout, then scrolls so that a link's target does not move on the screen.
 * @param {() => void} change
 */
function keepingPlace(change) {
    const target = document.querySelector(":target");
    const before = target?.getBoundingClientRect();
    change();
    if (target && before && before.bottom > 0 && before.top < innerHeight) {
        scrollBy(0, target.getBoundingClientRect().top - before.top);
    }
}

/**
 * Shows or hides a part. When the playground is hidden, a note is shown in its place.
 * @param {HTMLElement} root
 * @param {boolean} isShown
 */
function show(root, isShown) {
    keepingPlace(() => {
        root.hidden = !isShown;
        if (root.dataset.kind === "playground") {
            document.querySelector(".without-engine")?.toggleAttribute("hidden", isShown);
            document.querySelector(".engine-failed")?.toggleAttribute("hidden", isShown);
        }
    });
}

/** @param {HTMLElement} root */
async function start(root) {
    const kind = root.dataset.kind ?? "";
    /** @type {Record<string, string>} */
    const puzzles = JSON.parse(root.dataset.puzzles ?? "{}");
    const [first = ""] = Object.values(puzzles);
    const answered =
        kind === "playground"
            ? playground(root, first)
            : kind === "race"
              ? race(root, puzzles)
              : stepper(root, kind, first);

    // A click anywhere in the part gives it the keyboard focus. mdBook must not receive the arrow
    // keys, which would turn the page, or any key that is typed in a field.
    root.tabIndex = -1;
    root.addEventListener("keydown", (event) => {
        const target = /** @type {Element} */ (event.target);
        if (event.key.startsWith("Arrow") || target.matches("input, select, textarea")) {
            event.stopPropagation();
        }
    });

    root.ariaBusy = "true";
    show(root, true);
    try {
        await answered;
    } catch (error) {
        console.warn(error);
        show(root, false);
    }
    root.ariaBusy = "false";
    if (kind === "playground" && !root.hidden) {
        offerKeyboard(root);
    }
}

for (const root of document.querySelectorAll("div.live")) {
    start(/** @type {HTMLElement} */ (root));
}
