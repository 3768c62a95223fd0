// For work that nobody is waiting for.

const BUSY = "[data-state=waiting], .ts-calculator[data-state=static]:not(.ts-shelved *)";
const BUSY_DELAY_MS = 500;

/** Reading, and a calculator that is starting, come first. @param {() => unknown} task */
export function whenQuiet(task) {
  if (document.querySelector(BUSY)) setTimeout(() => whenQuiet(task), BUSY_DELAY_MS);
  else task();
}
