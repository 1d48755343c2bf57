// Runs jobs one after another. However fast the reader types, each key press then works on the
// result of the one before.

export class Queue {
    #last = Promise.resolve();
    #onerror;

    /** @param {(error: unknown) => void} onerror */
    constructor(onerror) {
        this.#onerror = onerror;
    }

    /** @param {() => Promise<void>} job */
    add(job) {
        return (this.#last = this.#last.then(job).catch(this.#onerror));
    }

    /** Waits for the jobs so far. */
    idle() {
        return this.#last;
    }
}
