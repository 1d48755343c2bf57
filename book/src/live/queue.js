// Jobs that run one after another, so that each key starts from the last, however fast they come.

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
