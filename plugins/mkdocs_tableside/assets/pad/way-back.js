// Says where a game has gone when a new one takes its place on the pad, and offers to bring it back.
import { _ } from "../lib/messages.js";
import { noticeWithUndo } from "../material/notice.js";
import { undo } from "./actions.js";
import { isTouched } from "./model/sheet.js";

/** @import {Pad} from "./element.js" */

/** The offer stands until something is scored in the new game. @param {Pad} pad */
export function offerWayBack(pad) {
  const { keeper } = pad;
  const { id } = keeper.sheet;
  const isStillNew = () => keeper.sheet.id === id && !isTouched(keeper.sheet);

  const notice = noticeWithUndo(_("This is a new game. The last one is in History."), () => {
    // Its players may have been changed since.
    while (isStillNew() && keeper.canUndo) undo(pad);
  });
  const withdraw = () => {
    if (isStillNew()) return;
    notice.remove();
    keeper.removeEventListener("change", withdraw);
  };
  keeper.addEventListener("change", withdraw);
}
