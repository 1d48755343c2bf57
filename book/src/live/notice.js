// A mode's one message, with the buttons that answer it. It is on the screen when it appears.

import { make, message } from "./dom.js";
import { Stopped } from "./engine.js";

/** Work that ends sooner than this, in milliseconds, is not worth a message. */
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
        // A reader who is elsewhere on the page is left there.
        if (this.element.closest(".live")?.contains(document.activeElement)) {
            this.reveal();
        }
    }

    /**
     * The same, for words that are not worth moving the page for.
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
        // Otherwise the keyboard would fall to the page, where the arrow keys leave it.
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
     * Tells of an error. Work that was stopped needs no word: whoever stopped it has spoken.
     * @param {unknown} error
     * @param {HTMLElement[]} actions
     */
    fail(error, ...actions) {
        if (!(error instanceof Stopped)) {
            this.say({ words: message(error), tone: "bad" }, ...actions);
        }
    }

    /**
     * Waits for some work, and says so if it is slow.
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
