// What goes to `tableside/browser.py`, and what comes back. Types only, so no page loads this file.
// A test holds each type here to its namesake there.

/** @typedef {{[name: string]: unknown}} Fields a tool's own input or result, which only its game knows */

/**
 * @typedef {object} Actions
 * @property {(request: LoadRequest) => Loaded} load
 * @property {(request: RunRequest) => Answered} run
 * @property {(request: DealRequest) => Dealt} deal
 * @property {(request: CloseRequest) => Answered} close
 * @property {(request: PractiseRequest) => Practised} practise
 * @property {(request: PlayRequest) => Played} play
 * @property {(request: ReviewRequest) => Reviewed} review
 * @property {(request: LookBackRequest) => LookedBack} look_back
 */

/**
 * @typedef {object} LoadRequest
 * @property {string} slug
 */

/**
 * @typedef {object} Loaded
 * @property {string[][]} inputs
 */

/**
 * @typedef {object} RunRequest
 * @property {string} tool
 * @property {object} input
 * @property {string[]} variants
 * @property {string} rules_url
 * @property {boolean} on_pad whether it is a round being entered, which shows no verdict until it is all there
 * @property {Caption | null} caption
 * @property {string} picked the view's own state
 */

/**
 * What the author wrote above an example.
 * @typedef {object} Caption
 * @property {string} title
 * @property {string} say stands in for the summary of the input; empty if there is none
 */

/**
 * @typedef {object} Answered
 * @property {string} html
 * @property {string} headline empty for a refusal
 * @property {Fields | null} result null for a refusal
 * @property {number | null} players how many the answer is for, if its input says
 * @property {number[] | null} awaited the seats, from 1, whose scores cannot be known yet, if the tool says
 * @property {string[]} warnings
 * @property {InputProblem[]} problems
 * @property {RowByRow | null} by_rows only from a game that is declared as data
 */

/**
 * @typedef {object} RowByRow
 * @property {ScoredRow[]} rows
 * @property {number[][]} level the seats that were still level as each tie-break came to be used
 * @property {string} html how the winners were found
 */

/**
 * @typedef {object} ScoredRow
 * @property {number[]} points for each seat
 * @property {string} html a list, with each seat's arithmetic
 */

/**
 * @typedef {object} InputProblem
 * @property {string} field such as "players[2].cards[1]"
 * @property {string} text
 * @property {string} rule
 */

/**
 * @typedef {object} DealRequest
 * @property {string} tool
 * @property {number} seed
 * @property {string[]} variants
 * @property {number | null} players how many to deal for, if the tool can
 */

/**
 * @typedef {object} Dealt
 * @property {Fields} input
 */

/**
 * @typedef {object} CloseRequest
 * @property {string} tool
 * @property {string[]} names
 * @property {PadRound[]} rounds the complete ones
 * @property {string[]} variants
 * @property {string} rules_url
 * @property {boolean} ended whether the players have tapped Finish, perhaps early
 * @property {(number | null)[]} kept the counts typed in the pad's last row; empty if it has no such row
 */

/**
 * The `result` of `close`, which is `Standing` in `tableside/sheets.py`.
 * @typedef {{scores: number[], winners: number[], over: boolean, kept: number[], together: boolean,
 *   all_lose: boolean}} Closed
 */

/**
 * @typedef {object} PadRound
 * @property {number[]} scores
 * @property {Fields | null} input
 */

/**
 * @typedef {object} PractiseRequest
 * @property {QuestionKind} drill
 * @property {number} seed
 * @property {string[]} variants
 * @property {string[]} missed
 * @property {string} rules_url
 * @property {number | null} players how many to deal for, if the tool can
 */

/**
 * @typedef {object} QuestionKind
 * @property {string} tool
 * @property {string} ask
 * @property {string} say
 * @property {string} [among]
 * @property {string[]} [given]
 */

/**
 * @typedef {object} Practised
 * @property {string} html
 * @property {string[]} rules that the question turns on
 */

/**
 * @typedef {object} PlayRequest
 * @property {string} slug
 * @property {StoredGame} game
 * @property {PlayStep} step
 * @property {string} rules_url
 */

/** @typedef {"easy" | "normal" | "hard"} Level */
/** @typedef {"won" | "lost" | "drawn"} Outcome */
/** @typedef {"yours" | "computer" | "hand-over" | "over" | "refused"} Phase */

/**
 * @typedef {object} StoredGame
 * @property {number} seed
 * @property {number} players
 * @property {string[]} variants
 * @property {string[]} moves
 * @property {number[]} [people] their seats; seat 1 if not given
 * @property {string[]} [names] by seat
 * @property {Level} [level]
 */

/**
 * @typedef {object} PlayStep
 * @property {number} [holder] the seat that last took the phone; 0 for nobody
 * @property {string} [picked] what the reader has tapped on the way to a move
 * @property {string} [move] the reader's move, to try
 * @property {boolean} [hint] whether to advise the reader
 * @property {boolean} [proceed] whether to make one move that no person chooses
 * @property {boolean} [log] whether to draw the log, and not the table
 */

/**
 * @typedef {object} Played
 * @property {string} html
 * @property {string[]} moves
 * @property {Phase} phase
 * @property {number} holder
 * @property {string} picked
 * @property {number | null} mover the seat that made the last move
 * @property {number | null} undo how many moves came before a person's last one
 * @property {boolean} is_unplayed whether no person has moved yet
 * @property {Outcome | null} outcome for a lone person, once the game is over
 */

/**
 * @typedef {object} ReviewRequest
 * @property {string} slug
 * @property {StoredGame} game
 * @property {number} done
 * @property {Lesson[]} found
 */

/**
 * @typedef {object} Reviewed
 * @property {number} done how many of the people's moves have been judged
 * @property {number} total
 * @property {Lesson[]} found once all are judged, only those to show
 * @property {string} html empty until then
 */

/**
 * @typedef {object} Lesson
 * @property {number} at how many moves came before it
 * @property {string} other the move that might have been made
 * @property {string} why
 * @property {number | null} cost null if it only differed from the hint
 * @property {boolean} was_the_hint
 */

/**
 * @typedef {object} LookBackRequest
 * @property {string} slug
 * @property {StoredGame} game
 * @property {number} at
 * @property {Lesson | null} lesson
 * @property {boolean} other
 */

/**
 * @typedef {object} LookedBack
 * @property {string} html
 * @property {number | null} mover
 */

/**
 * The reply to any action that raised an exception.
 * @typedef {object} Failed
 * @property {Raised} error
 */

/**
 * @typedef {object} Raised
 * @property {string} type
 * @property {string} message
 * @property {string} file of the simulator, or empty if none of its code was running
 * @property {number} line
 * @property {boolean} missing_module whether the whole standard library might mend it
 */

export {};
