// The entry for pages with a lesson, a quiz or practice.
import "./tools.js";
import { CueCards } from "../learn/cue-cards.js";
import { Lesson } from "../learn/lesson.js";
import { Practice } from "../learn/practice.js";
import { Quiz } from "../learn/quiz.js";

customElements.define("tableside-quiz", Quiz);
customElements.define("tableside-lesson", Lesson);
customElements.define("tableside-cue-cards", CueCards);
customElements.define("tableside-practice", Practice);
