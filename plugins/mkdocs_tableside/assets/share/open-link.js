// Opens the state in a shared link, and takes it out of the address.

import { announce } from "../lib/events.js";
import { _ } from "../lib/messages.js";
import { messageOf } from "../lib/text.js";
import { notice } from "../material/notice.js";

/**
 * Hands the state in the address to the element that it is for. That element cancels the event.
 * @param {() => Promise<unknown>} load brings the scripts that define those elements
 */
export async function openLink(load) {
  const { hash } = location;
  if (!hash.startsWith("#s=")) return;
  try {
    const { stateIn } = await import("../lib/link-codec.js");
    const state = await stateIn(hash);
    await load();
    const { taken } = announce(document, "tableside-link", state);
    if (!taken) throw new Error(_("This link is for something that is no longer on this page."));
    if (state.pad) leaveLink();
  } catch (error) {
    notice(messageOf(error));
  }
}

/** From here on the page has the truth, and a reload must not bring a link's state back. */
export function leaveLink() {
  if (!location.hash.startsWith("#s=")) return;
  history.replaceState(history.state, "", location.pathname + location.search);
}
