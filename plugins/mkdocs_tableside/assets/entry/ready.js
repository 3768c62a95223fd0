// The entry for pages with the ready check.
import "./page.js";
import { Ready } from "../offline/ready.js";

customElements.define("tableside-ready", Ready);
