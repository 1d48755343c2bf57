// Rates puzzles. Rating may take seconds, so it has its own worker and delays no other request.

import { Engine, Stopped } from "./engine.js";

export class Rater {
    #engine = new Engine();
    #puzzle = "";
    /** @type {Promise<string> | undefined} */
    #rating;

    /**
     * Returns the rating in words. The result is empty if `rate` is called with another puzzle
     * before this rating is finished.
     * @param {string} text
     */
    rate(text) {
        if (this.#rating === undefined || text !== this.#puzzle) {
            this.#engine.stop();
            this.#puzzle = text;
            this.#rating = this.#engine.ask("rate", { text }).then(
                ({ rating }) => rating,
                (error) => (error instanceof Stopped ? "" : "Not rated"),
            );
        }
        return this.#rating;
    }
}
