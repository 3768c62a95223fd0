// The entry for pages with a game to play.
import { Play } from "../play/element.js";

customElements.define("tableside-play", Play);
