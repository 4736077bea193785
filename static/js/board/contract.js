// What a game tells the board. Types only: nothing here runs.

/** @typedef {{seat: number, kind: string}} Piece Seat 0 is White. */
/** @typedef {Map<string, Piece>} Position By square, such as "e4". */

/**
 * @typedef {object} Play What an action does on the board.
 * @property {Position} position The board afterwards.
 * @property {string[][]} routes The squares that each moving piece visits.
 * @property {string[]} captured The squares of the victims, in the order they are taken.
 */

/**
 * The server alone knows what is legal. These only read its actions, and put them into words.
 * @typedef {object} BoardRules
 * @property {(view: Record<string, any>) => Position} read
 * @property {(position: Position, action: string) => Play} play
 * @property {(position: Position, from: string) => string[]} premoveTargets
 * @property {(position: Position, from: string) => string[][]} [premoveRoutes] Captures of several hops that the opponent's move may allow.
 * @property {(piece: Piece) => string} pieceName
 * @property {Record<string, number>} worth By kind, for the lead shown under a name.
 * @property {(position: Position, legal: string[], from: string, to?: string) => string} whyNot Empty for no reason worth saying.
 * @property {(entry: import("../table/contract.js").Entry, name: string) => string} describe
 * @property {(text: string, position: Position, legal: string[]) => string | null} parseTyped
 * @property {(position: Position) => string | undefined} [checked] The square of a king in check.
 * @property {(legal: string[]) => string[]} [forced] The squares of the pieces that must capture.
 * @property {(position: Position, from: string, to: string) => string} [meant] The square that a tap on `to` stands for.
 * @property {(action: string) => string} [promotesTo] The kind chosen by an action, or "".
 * @property {(path: string[]) => string} [partial] The first hops of a capture, written as an action.
 */

export {};
