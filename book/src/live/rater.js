// A puzzle's rating. It may take seconds, so it has a worker of its own and holds nothing up.

import { Engine, Stopped } from "./engine.js";

export class Rater {
    #engine = new Engine();
    #puzzle = "";
    /** @type {Promise<string> | undefined} */
    #rating;

    /**
     * The rating in words, or nothing if another puzzle is asked about first.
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
