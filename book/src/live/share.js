// The button that makes a link to what is showing.

import { button, make } from "./dom.js";

/**
 * @param {import("./notice.js").Notice} notice
 * @param {() => Record<string, string>} fields what follows the link's `#`
 */
export function shareButton(notice, fields) {
    return button("Share", async () => {
        const address = new URL(location.href);
        address.hash = new URLSearchParams(fields()).toString();
        const link = make("input", { readOnly: true, ariaLabel: "Link", value: address.href });
        notice.say("Copy this link.", link);
        link.focus();
        link.select();
        try {
            await navigator.clipboard.writeText(address.href);
        } catch {
            // The clipboard is not available, but the reader can still copy the link by hand.
            return;
        }
        if (link.isConnected) {
            notice.say("The link is copied.", link);
        }
    });
}
