// The engine runs in this worker, so that the page stays responsive during a long request.

import init, { answer } from "./built/playground.js";

const ready = init();

self.onmessage = async (/** @type {MessageEvent<{id: number, request: object}>} */ { data }) => {
    let isLoaded = false;
    try {
        await ready;
        isLoaded = true;
        self.postMessage({ id: data.id, answer: JSON.parse(answer(JSON.stringify(data.request))) });
    } catch (error) {
        self.postMessage({ isLoaded, failure: String(error) });
    }
};
