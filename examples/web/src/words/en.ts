/** All of the site's words in English. Their shape is that of every language. */

import type { Reason } from "checkers-core";

import { each } from "./numbers";

/** Words for names that the package gives, of which a later release may have more. */
type Glossary = Record<string, string | undefined>;

/** A setting of the rules. The values that it lists are those that the form offers. */
export interface SettingWords {
  name: string;
  values: Record<string, string>;
}

function count(number: number, one: string, many: string): string {
  return `${number} ${number === 1 ? one : many}`;
}

const settings: Record<string, SettingWords> = {
  goal: {
    name: "To win",
    values: {
      "last-move": "capture or block all the other side's pieces",
      "no-move": "be left with no move yourself",
      "first-king": "make the first king, or leave the other side no move",
    },
  },
  grid: {
    name: "Men step",
    values: {
      diagonal: "diagonally forwards, on the dark squares",
      mirrored: "diagonally forwards, with a light square at the bottom left",
      orthogonal: "forwards or sideways, on all squares",
    },
  },
  first: {
    name: "Who starts",
    values: { white: "White, or Red in the classic game", black: "Black" },
  },
  "start-ranks": {
    name: "Each side fills",
    values: each([1, 2, 3, 4, 5], (rows) => count(rows, "row", "rows")),
  },
  "empty-back-ranks": {
    name: "Empty rows behind the men",
    values: { ...each([1, 2, 3, 4], String), 0: "none" },
  },
  capture: {
    name: "If you can capture",
    values: {
      forced: "you must, and jump on while you can",
      "first-jump": "you must, but may stop after any jump",
      optional: "you need not, and may stop after any jump",
      huffing: "you need not, but the piece that fails to may be huffed (taken off)",
    },
  },
  "men-capture": {
    name: "Men jump",
    values: { forwards: "never backwards", "all-ways": "backwards too" },
  },
  "men-take": { name: "Men capture", values: { any: "men and kings", men: "only men" } },
  "capture-lines": {
    name: "Jumps run",
    values: {
      "as-moves": "along the same lines as steps",
      "eight-ways": "along diagonals, rows and columns",
    },
  },
  priority: {
    name: "Among several captures",
    values: {
      free: "choose any",
      "king-first": "a king's comes first",
      "most-pieces": "take the most pieces",
      "most-pieces-then-kings": "take the most pieces, then the most kings",
      italian: "take the most pieces, then with a king, then the most kings, then kings earliest",
      frisian: "take the most value (a king is just under two men), then with a king",
    },
  },
  removal: {
    name: "Captured pieces leave",
    values: {
      "at-end": "when the move ends, and none is jumped twice",
      "at-once": "at once, but a king may not turn straight back",
      "at-once-turning-back": "at once, and a king may turn straight back",
    },
  },
  kings: {
    name: "Kings move",
    values: {
      short: "one square, backwards too",
      flying: "any distance, and may land anywhere behind a captured piece",
      "flying-short-landing": "any distance, and land just behind a captured piece",
    },
  },
  crowning: {
    name: "A man that jumps onto the far row",
    values: {
      "ends-move": "is crowned, and stops",
      "if-it-stops": "jumps on as a man if it can, and is crowned only if it stops there",
      "in-passing": "is crowned, and jumps on as a king",
    },
  },
  "king-move-limit": {
    name: "While you have men, one king may step",
    values: {
      ...each([1, 2, 3, 4, 5, 6, 7, 8, 9], (times) => `${count(times, "time", "times")} in a row`),
      none: "as often as you like",
    },
  },
  repetitions: {
    name: "A position draws",
    values: {
      ...each([2, 3, 4, 5, 6, 7, 8, 9], (times) => `when it has come up ${times} times`),
      none: "never by coming up again",
    },
  },
  "idle-moves": {
    name: "Moving only kings, with no capture, draws",
    values: {
      ...each([10, 15, 20, 25, 30, 40, 50, 100], (moves) => `after ${moves} moves each`),
      none: "never",
    },
  },
  endings: {
    name: "Endings that are drawn",
    values: {
      none: "none by a rule of their own",
      international:
        "a lone king against a king and two more pieces, after 16 moves; against fewer, after 5",
      "international-2024":
        "a lone king against a king and two more pieces, after 16 moves; against fewer, or if it has the long diagonal to itself, after 5",
      russian:
        "a lone king against three or more kings, after 15 moves; against a king and up to one more piece, or two if it holds the long diagonal, after 5; kings on both sides with no capture or crowning, after 30 moves with 4 or 5 pieces and 60 with 6 or 7",
      brazilian: "one or two kings against a king and at most one more piece, after 5 moves",
      pool: "three kings against one, after 13 moves",
      portuguese: "three kings against one, 12 moves after they take the long diagonal",
      frisian: "two kings against one, after 7 moves; king against king, after 2",
      turkish: "one piece each, at once",
    },
  },
  drawing: {
    name: "Such a draw",
    values: {
      automatic: "ends the game by itself",
      "on-claim": "has to be claimed",
      "on-claim-ahead": "has to be claimed, and a repetition may be claimed a move ahead",
      "repetition-on-claim": "ends the game by itself, but a repetition has to be claimed",
    },
  },
  notation: {
    name: "Squares are named",
    values: { numeric: "by number, as in 11-15", algebraic: "by letter and number, as in c3-d4" },
  },
};

export const en = {
  site: {
    title: "Checkers and SQUARE",
    language: "English",
    pages: { checkers: "Checkers", square: "SQUARE", study: "Study" },
    loading: "Loading…",
    cannotStart: "The games could not be loaded. Reload the page, or try a newer browser.",
    cancel: "Cancel",
    close: "Close",
    start: "Start",
    undo: "Undo",
    hint: "Hint",
    rules: "Rules",
    retry: "Try again",
    keys: "Move about the board with the arrow keys, choose with Enter, and let go with Escape.",
    computerFailed: "The computer could not be started. Check the connection.",
  },

  storage: {
    damaged: (page: string) =>
      `What was saved for ${page} could not be read, so you start afresh. A copy of it is kept.`,
    downloadCopy: "Download the copy",
    unavailable: "This browser is not keeping your games, so they will not survive a reload.",
  },

  players: {
    person: "A person",
    name: (side: string) => `${side}: name`,
    levels: {
      random: "Computer: random",
      easy: "Computer: easy",
      medium: "Computer: medium",
      hard: "Computer: hard",
      master: "Computer: master",
    },
    toMove: (who: string) => `${who} to move.`,
    thinking: (who: string) => `${who} is thinking…`,
    notYourTurn: "It is the computer's turn.",
  },

  /** The sentence for a refusal that has none below. */
  fault: (reason: Reason): string => {
    const sentence = reason.message.charAt(0).toUpperCase() + reason.message.slice(1);
    return sentence.endsWith(".") ? sentence : `${sentence}.`;
  },
  place: (line: number, column: number) => `Line ${line}, column ${column}:`,

  checkers: {
    sides: { Red: "Red", White: "White", Black: "Black" } as Glossary,
    presets: {
      classic: "Classic (the leaflet's game)",
      "classic-free": "Classic, with free capturing",
      "classic-italian": "Classic, with huffing",
      english: "English (American)",
      international: "International",
      italian: "Italian",
      pool: "Pool",
      spanish: "Spanish",
      russian: "Russian",
      brazilian: "Brazilian",
      canadian: "Canadian",
      portuguese: "Portuguese",
      czech: "Czech",
      turkish: "Turkish",
      thai: "Thai",
      frisian: "Frisian",
      spantsiretti: "Spantsiretti",
      antidraughts: "Antidraughts",
      breakthrough: "Breakthrough",
      frysk: "Frysk!",
    } as Glossary,
    withHouseRules: (preset: string) => `${preset}, with house rules`,
    basics:
      "Take turns to move one piece. Capture a piece by jumping over it onto a free square. A man that reaches the far row is crowned, and becomes a king.",
    settings,
    size: "The board",
    sizeValue: (files: string, ranks: string) => `is ${files} squares across and ${ranks} deep`,
    across: "Squares across",
    deep: "Squares deep",

    board: "Checkers board",
    piece: (side: string, isKing: boolean) => `${side} ${isKing ? "king" : "man"}`,
    cell: {
      unplayed: "not played on",
      empty: "empty",
      held: "selected",
      target: "can move here",
      movable: "can move",
      mustCapture: "must capture",
      huffable: "can be huffed",
      taken: "being taken",
      lastMove: "last move",
      hint: "hint",
    },

    newGame: "New game",
    game: "Game",
    houseRules: "House rules",
    replacesGame: "Starting ends the game that is on the board.",
    flip: "Flip",
    offerDraw: "Offer a draw",
    claimDraw: "Claim the draw",
    resign: "Resign",
    stopHere: "Stop here",
    startAgain: "Start the move again",
    typeMove: "Type a move",
    play: "Play",
    moves: "Moves",
    study: "Study this game",

    pieces: (number: number) => count(number, "piece", "pieces"),
    played: (side: string, move: string, taken: number) =>
      `${side} played ${move}${taken > 0 ? ` and took ${taken}` : ""}.`,
    mustCapture: "You must capture.",
    mayHuff: "You may first huff a marked piece.",
    hint: (move: string) => `Try ${move}.`,
    drawIn: (moves: number) => `${count(moves, "move", "moves")} left before a draw.`,
    confirmResign: (who: string) => `Does ${who} resign?`,
    confirmDraw: (who: string) => `Does ${who} agree to a draw?`,
    yes: "Yes",
    declinesDraw: "The computer wants to play on.",
    wins: (who: string) => `${who} wins!`,
    gameOver: "The game is over.",
    drawn: "It is a draw.",
    outcomes: {
      "no-pieces": "One side has no pieces left.",
      blocked: "One side has no move.",
      "first-king": "The first king was crowned.",
      resignation: "The other side resigned.",
      agreement: "Both sides agreed.",
      repetition: "The position was repeated.",
      "idle-moves": "Only kings moved for too long.",
      ending: "This ending has a limit on moves.",
    } as Glossary,
    refusals: {
      "bad-text": "That is not a move. Write the squares, as in 11-15 or c3-d4.",
      "off-board": "That square is not played on.",
      ambiguous: "There is more than one way there. Choose each square on the way.",
      "no-piece": "First choose one of your pieces.",
      "not-your-piece": "That piece belongs to the other side.",
      occupied: "That square is taken.",
      "must-capture": "You can capture, so you must.",
      "capture-must-go-on": "This piece can jump again, so it must.",
      "more-can-be-taken": "You must take as many pieces as you can.",
      "better-can-be-taken": "You must make the capture that is worth most.",
      "king-must-capture": "A king can capture, so a king must.",
      "man-goes-backwards": "A man cannot go backwards like that.",
      "man-takes-king": "In this game a man cannot capture a king.",
      "too-far": "That is too far for this piece.",
      "crowning-ends-move": "A man that is crowned stops there.",
      "king-move-limit": "This king has moved too many times in a row.",
      "not-huffable": "That piece cannot be huffed.",
      stuck: "This piece cannot move now.",
      unreachable: "This piece cannot go there.",
    } as Glossary,
  },

  study: {
    open: "Open",
    openTitle: "Open a game or a position",
    file: "Choose a PDN file",
    paste: "Or paste PDN or a FEN",
    rulesIfUnnamed: "The game, if the text does not say",
    workOut: "Work it out",
    reading: "Reading…",
    noGames: "There is no game or position in that.",
    tooLarge: (mebibytes: number) => `That is too large: the limit is ${mebibytes} MiB.`,
    unreadable: "The file could not be read.",
    filter: "Find a player, an event or a date",
    shown: (shown: number, all: number) =>
      `${shown} of ${count(all, "game is", "games are")} shown.`,
    more: "Show more",
    hasFaults: "has a fault",
    guessed: (game: string) => `The text does not name its game, so it is read as ${game}.`,
    moreFaults: (number: number) => `There ${number === 1 ? "is" : "are"} ${number} more.`,
    unnamed: "Unnamed",
    empty: "Open a game, or move the pieces to try a line of your own.",
    first: "To the start",
    back: "One move back",
    forward: "One move on",
    last: "To the end",
    startPosition: "The start.",
    variations: "Variations",
    illegal: "no position",
    noPosition: "A move on the way here is illegal or missing, so this is the last known position.",
    opinion: "The engine's opinion",
    level: "The game is level.",
    ahead: (side: string, men: number) => `${side} is ahead by ${men.toFixed(2)}.`,
    winsIn: (side: string, moves: number) => `${side} wins in ${count(moves, "move", "moves")}.`,
    expects: (line: string) => `Expected: ${line}`,
    download: "Download",
    link: "Link",
    linkTitle: "A link to this game",
    copy: "Copy",
    copied: "Copied.",
    copyByHand: "Select the link and copy it.",
    badLink: "That link is damaged or cut short, so nothing was opened.",
    confirmReplace: "Your own moves have not been downloaded. Open the other game in their place?",
    replace: "Open it",
  },

  square: {
    seats: { red: "Red", blue: "Blue", green: "Green", yellow: "Yellow" },
    board: "SQUARE board",
    ourBoard: "This board is our own design. To play on the one from your box, start a new match.",
    piece: (seat: string, isBig: boolean) => `${seat}, ${isBig ? "big" : "small"}`,
    cell: {
      empty: "empty",
      held: "selected",
      target: "can go here",
      lastMove: "last move",
      winning: "winning row",
      hint: "hint",
      corner: (value: number, isClosed: boolean) =>
        `corner of ${isClosed ? "a closed" : "an open"} ${value}`,
    },
    reserve: (isBig: boolean, number: number) => `${isBig ? "Big" : "Small"}: ${number}`,
    bank: "Bank",
    tokens: (number: number, value: number) => `${count(number, "token", "tokens")} of ${value}`,
    round: (round: number, rounds: number | null) =>
      rounds === null ? `Round ${round}` : `Round ${round} of ${rounds}`,
    placed: (who: string, isBig: boolean, to: string) =>
      `${who} put a ${isBig ? "big" : "small"} piece on ${to}.`,
    moved: (who: string, from: string, to: string) => `${who} moved from ${from} to ${to}.`,
    call: (squares: number): string => (squares === 1 ? "SQUARE!" : "Double SQUARE!"),
    pays: (who: string, sum: number) => `${who} pays ${sum}.`,
    choosePiece: "First choose a piece, from your reserve or on the board.",
    hint: (from: string | null, isBig: boolean, to: string) =>
      from === null ? `Try a ${isBig ? "big" : "small"} piece on ${to}.` : `Try ${from} to ${to}.`,
    winsRound: (who: string, prize: number) => `${who} has four in a row, and takes ${prize}!`,
    drawnRound: "The round is drawn, and the bank stays.",
    winsMatch: (who: string) => `${who} wins the match!`,
    roundOver: "The round is over.",
    nextRound: "Next round",
    standings: "Standings",
    place: "Place",
    player: "Player",
    purse: "Purse",

    newMatch: "New match",
    replacesMatch: "Starting ends the match that is on the board.",
    nobody: "Nobody",
    rounds: "Rounds",
    noLimit: "No limit",
    ownBoard: "The board from your own box",
    ownBoardHelp:
      "Pieces stand on points, and values are in the cells between them. Copy each value, and leave the other cells empty.",
    across: "Points across",
    deep: "Points deep",
    cellValue: (row: number, column: number) => `Row ${row}, cell ${column}`,
    badValue: (row: number) => `Row ${row}: a value is a multiple of 5, up to 100,000.`,
    useOurBoard: "Use our design",
    rules: [
      "Get four of your pieces in a row, across, down or diagonally, and take the bank.",
      "Everyone pays 5 into the bank at the start of a round. On your turn, place a piece from your reserve, or move one of yours to any other point. Your first two turns are for small pieces only.",
      "A big piece may cover a small one of any colour. Covered pieces do not count, and you have to remember them: uncover a rival's row, and the rival wins.",
      "Put the fourth piece round a square that has a value, and you pay that value into the bank: SQUARE!",
      "A round is drawn after 100 turns each. The match ends after the agreed rounds, or when someone cannot pay the 5. The largest purse wins.",
    ],
    refusals: {
      "big-too-early": "Your first two turns are for small pieces only.",
      "reserve-empty": "You have none of those left.",
      "no-piece": "There is no piece there.",
      "not-your-piece": "That piece is another player's.",
      "small-cannot-cover": "A small piece needs an empty point.",
      "big-cannot-be-covered": "A big piece cannot be covered.",
      "piece-cannot-move": "That piece has nowhere to go.",
      "record-full": "This match is as long as it can be. Start a new one.",
    } as Glossary,
  },
};

export type Words = typeof en;
