// What the table page and a game's script know of each other. Types only: nothing here runs.
//
// The page loads js/games/<key>.js and css/games/<key>.css by the game's key, and never asks which game it is.
// The script's root has its size in the CSS variables --box-width and --box-height, and never scrolls or changes size during play:
// about 360x480 on a small phone, 400x360 on one held sideways, and up to 1000x820 on a desktop.
// A script never touches the socket, so `localTable` in local.js can feed it any snapshot-shaped object.

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string | null} username Null for a bot or a deleted account.
 * @property {string} [nickname] Only a guest has one.
 * @property {string} [face] The address of a picture.
 * @property {string} [real_name] Only a pupil has one.
 * @property {boolean} bot
 * @property {number | null} [level]
 * @property {{name: string, rating: number, face: string}} [character] Only a bot from the ladder has one.
 * @property {boolean} [guest]
 * @property {boolean} [program]
 * @property {"joined" | "held" | "invited" | "away"} [presence]
 * @property {number | null} [party] Players with the same number asked to be partners.
 * @property {boolean} [left]
 * @property {number | null} [left_at] The seq of the line that gave the seat up.
 * @property {number} [misses] Turns in a row that the timer has played.
 * @property {boolean} [provisional]
 * @property {number | null} [rating]
 * @property {number | null} [rating_change]
 */

/**
 * @typedef {object} Entry One row of the log.
 * @property {number} seq Its index in the log.
 * @property {number} seat
 * @property {string} action
 * @property {string} [label] The action as a move list writes it.
 * @property {"player" | "bot" | "timer" | "plan"} [source]
 * @property {boolean} [undone]
 */

/**
 * @typedef {object} Time
 * @property {number} now The server's epoch seconds.
 * @property {(number | null)[]} remaining Seconds by seat, as of `now`.
 * @property {number[]} running
 * @property {number | null} deadline
 * @property {boolean} first_move The abort timer runs instead of the clock.
 * @property {number[]} paused
 */

/**
 * A game script may rely on the required fields alone. `stillSnapshot` in local.js fills them in.
 * @typedef {object} Snapshot
 * @property {string} game
 * @property {string} rules
 * @property {Record<string, boolean | number | string>} options
 * @property {number} seats
 * @property {"open" | "playing" | "finished" | "aborted"} status A script is never given an open table.
 * @property {Player[]} players
 * @property {number | null} you Null for a spectator.
 * @property {number[]} to_act
 * @property {string[]} legal Empty when there is nothing to do but look, as in a replay.
 * @property {Record<string, any>} view The engine's view. In a card game's replay, its open view.
 * @property {Entry | null} last The engine action that led here. Never an offer or a resignation.
 * @property {number} ply Engine actions in force. Animate `last` when this has grown by exactly one.
 * @property {{winners: number[], reason: string} | null} outcome
 * @property {"live" | "correspondence" | null} pace
 * @property {boolean} [replay] An earlier moment, shown from the replay.
 * @property {boolean} [final] Nothing follows, as at the end of a lesson's step: a finished hand stays on the table.
 * @property {string} [id]
 * @property {number} [version]
 * @property {number} [seq]
 * @property {boolean} [rated]
 * @property {number | null} [creator]
 * @property {string[]} [controls]
 * @property {number | null} [ended_by] The seat that gave up, or did not play in time.
 * @property {number | null} [claim_turn_at] When a stalled turn can be claimed, in the server's epoch seconds.
 * @property {{draw: number | null, takeback: number | null}} [offers]
 * @property {{kind: string} & Record<string, any> | null} [clock]
 * @property {Time | null} [time]
 * @property {{commitment: string, cuts: string[], seed: string | null, parties: any[], seats: number[] | null}} [shuffle]
 */

/** @typedef {"move" | "capture" | "check" | "card" | "deal" | "call" | "raise" | "turn" | "start" | "low" | "refused" | "win" | "lose" | "draw"} Sound */

/**
 * What a game script may ask of the page around it.
 * @typedef {object} Table
 * @property {(action: string) => void} act Sends an action. Then comes either `render` or `rollback`.
 * @property {(text: string, urgent?: boolean) => void} announce For screen readers only.
 * @property {(text: string) => void} say A short sentence that everyone sees, and screen readers hear.
 * @property {(name: Sound) => void} sound
 * @property {(seat: number) => string} playerName
 * @property {(seat: number) => HTMLElement} plate The seat's name and clock (`.plate`), which keeps itself up to date.
 *   It is always the same element. It has `data-turn` while the seat is to act, and on a turn clock `--left` (1 to 0).
 * @property {() => void} [missed] A piece was sent where it cannot go, and the board had no reason to give.
 * @property {boolean} premoves Whether a move may be set up before its turn.
 */

/**
 * @typedef {object} GameView
 * @property {(snapshot: Snapshot) => void} render May come again with the same `ply`, and must keep the focus.
 * @property {(entry: Entry, snapshot: Snapshot) => string} describe A sentence that names the player. `snapshot` is the
 *   moment just after `entry`, when `snapshot.last.seq === entry.seq`; for older rows of the log it is the present one.
 *   An empty one leaves the row out of the list.
 * @property {() => string} readPosition The whole position or hand, in words.
 * @property {(text: string) => string | null} parseTyped The legal action that the player typed, or null.
 * @property {(action: string) => void} showHint
 * @property {() => void} rollback The action last sent was refused or withdrawn: show the last snapshot again.
 * @property {() => Promise<void>} [settled] Resolves once the last action has been seen. The result waits for it.
 * @property {(action: string) => void} [playTyped] Sends a typed action as a tap would. Without it the page sends it.
 * @property {() => string} [prompt] What this turn demands, if anything. Screen readers hear it after "Your turn".
 * @property {boolean} [behind] It is pausing on an earlier moment, so the player cannot act yet.
 * @property {string[]} [idle] Actions that may be legal all the time, and are never due.
 * @property {(seat: number, text: string) => void} [speak] Shows a line of chat at that seat.
 * @property {HTMLElement} [talkSlot] Where the chat may put its row of table talk.
 * @property {() => number} [flip] Turns the board, or a card table in its replay. Returns the seat now at the bottom.
 */

/**
 * The exports of js/games/<key>.js.
 * @typedef {object} GameScript
 * @property {(root: HTMLElement, table: Table) => GameView} mount
 * @property {boolean} [drawsSeats] It places `table.plate(seat)` itself. Otherwise the page puts one above and one below.
 * @property {(label: string) => string} [notation] A move's label in the reader's language. With it the log is a
 *   numbered move list; without it, a list of `describe` sentences.
 * @property {(view: Record<string, any>) => number} [moveNumber] That of the move to be made. Without it a list starts at 1.
 * @property {(snapshot: Snapshot) => string} [progress] A few words on how near the end is, if that is worth saying.
 * @property {(seat: number) => string} [sideName] Such as "White".
 * @property {(card: string) => SVGElement} [cardArt] With `cardName`, for the pictures of the rules page.
 * @property {(card: string) => string} [cardName]
 * @property {() => string} [typingExample] What a typed action looks like.
 */

export {};
