// Brings the keyboard to the playground, which comes after every link in the book's sidebar.

import { make } from "./dom.js";

/** @param {HTMLElement} root */
export function offerKeyboard(root) {
    const board = () => /** @type {HTMLElement} */ (root.querySelector(".cells .chosen") ?? root);
    const onclick = () => board().focus();
    const skip = make("button", { type: "button", className: "skip", onclick });
    skip.append("Skip to the board");
    document.body.prepend(skip);

    // Do not take the focus from a reader who has come for another part of the page.
    const { top, bottom } = root.getBoundingClientRect();
    const isInSight = top < innerHeight && bottom > 0;
    if (
        isInSight &&
        document.activeElement === document.body &&
        !document.querySelector(":target")
    ) {
        board().focus({ preventScroll: true });
    }
}
