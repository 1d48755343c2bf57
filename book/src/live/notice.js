// The message that a mode shows, with any buttons for the reader's reply. A mode has one message at
// a time, which can be scrolled into view when it appears.

import { make, message } from "./dom.js";
import { Stopped } from "./engine.js";

/** No waiting message is shown for work that ends within this many milliseconds. */
const PATIENCE = 250;

export class Notice {
    #words = make("p", { className: "words", ariaLive: "polite" });
    #actions = make("div", { className: "bar actions" });
    element = make("div", { className: "notice" }, this.#words, this.#actions);

    /**
     * @param {string | import("./engine.js").Words} what
     * @param {HTMLElement[]} actions
     */
    say(what, ...actions) {
        this.put(what, ...actions);
        // Do not scroll to the message if the reader is using another part of the page.
        if (this.element.closest(".live")?.contains(document.activeElement)) {
            this.reveal();
        }
    }

    /**
     * Shows a message as `say` does, but never scrolls the page.
     * @param {string | import("./engine.js").Words} what
     * @param {HTMLElement[]} actions
     */
    put(what, ...actions) {
        const { words, tone } = typeof what === "string" ? { words: what, tone: "plain" } : what;
        const focused = this.#actions.contains(document.activeElement) && document.activeElement;
        if (this.#words.textContent !== words) {
            this.#words.textContent = words;
            this.#words.scrollTop = 0;
        }
        this.element.dataset.tone = tone;
        this.#actions.replaceChildren(...actions);
        // Keep the keyboard focus in this part. If the page had it, an arrow key would turn the
        // page.
        if (focused) {
            const same = actions.find((action) => action.textContent === focused.textContent);
            const root = /** @type {HTMLElement | null} */ (this.element.closest(".live"));
            (same ?? actions[0] ?? root)?.focus({ preventScroll: true });
        }
    }

    reveal() {
        this.element.scrollIntoView({ block: "nearest" });
    }

    /**
     * Shows an error. `Stopped` is ignored, because the code that stops the work decides what to
     * show.
     * @param {unknown} error
     * @param {HTMLElement[]} actions
     */
    fail(error, ...actions) {
        if (!(error instanceof Stopped)) {
            this.say({ words: message(error), tone: "bad" }, ...actions);
        }
    }

    /**
     * Waits for `work`. If the work is slow, shows `words` and the `stop` button in the meantime.
     * @template T
     * @param {Promise<T>} work
     * @param {string} words
     * @param {HTMLElement} stop
     */
    async during(work, words, stop) {
        const timer = setTimeout(() => this.say(words, stop), PATIENCE);
        return work.finally(() => clearTimeout(timer));
    }
}
