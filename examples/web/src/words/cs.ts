/** All of the site's words in Czech. */

import type { Words } from "./en";
import { each } from "./numbers";

/** Czech has one form for 1, another for 2 to 4, and a third for the rest. */
function count(number: number, one: string, few: string, many: string): string {
  if (number === 1) {
    return `1 ${one}`;
  }
  return `${number} ${number >= 2 && number <= 4 ? few : many}`;
}

/** The package's messages are in English, so each kind of fault has a sentence here. */
const faults: Record<string, string | undefined> = {
  "rules/board-size": "Tato pravidla nejde hrát na desce takové velikosti.",
  "rules/start-ranks": "Tolik řad kamenů se na desku nevejde.",
  "rules/conflict": "Některá z těchto pravidel se navzájem vylučují.",
  "pdn/illegal-move": "Tento tah pravidla nedovolují.",
  "pdn/illegal-variation": "Tento tah ve variantě pravidla nedovolují.",
  "pdn/bad-setup": "Toto postavení nelze přečíst, nebo nemůže nastat.",
  "pdn/unknown-rules": "Tento druh hry není znám.",
  "pdn/too-large": "Partie je příliš velká.",
  "pdn/unclosed-comment": "Komentář není uzavřen.",
  "pdn/no-game": "Tento text není partie.",
  "pdn/irregular": "Zápis se tu odchyluje od standardu.",
};

export const cs: Words = {
  site: {
    title: "Dáma a SQUARE",
    language: "Česky",
    pages: { checkers: "Dáma", square: "SQUARE", study: "Rozbor" },
    loading: "Načítá se…",
    cannotStart: "Hry se nepodařilo načíst. Obnovte stránku, nebo zkuste novější prohlížeč.",
    cancel: "Zrušit",
    close: "Zavřít",
    start: "Začít",
    undo: "Zpět",
    hint: "Rada",
    rules: "Pravidla",
    retry: "Zkusit znovu",
    keys: "Po desce se pohybujte šipkami, vybírejte klávesou Enter a výběr zrušte klávesou Escape.",
    computerFailed: "Počítač se nepodařilo spustit. Zkontrolujte připojení.",
  },

  storage: {
    damaged: (page) =>
      `Uložená data stránky ${page} nelze přečíst, a proto začínáte znovu. Jejich kopie zůstává.`,
    downloadCopy: "Stáhnout kopii",
    unavailable: "Tento prohlížeč vaše hry neukládá, takže po obnovení stránky zmizí.",
  },

  players: {
    person: "Člověk",
    name: (side) => `${side}: jméno`,
    levels: {
      random: "Počítač: náhodný",
      easy: "Počítač: lehký",
      medium: "Počítač: střední",
      hard: "Počítač: těžký",
      master: "Počítač: mistr",
    },
    toMove: (who) => `Na tahu je ${who}.`,
    thinking: (who) => `${who} přemýšlí…`,
    notYourTurn: "Na tahu je počítač.",
  },

  fault: (reason) => faults[`${reason.subject}/${reason.kind}`] ?? "To nelze použít.",
  place: (line, column) => `Řádek ${line}, sloupec ${column}:`,

  checkers: {
    sides: { Red: "Červený", White: "Bílý", Black: "Černý" },
    presets: {
      classic: "Klasická (podle návodu)",
      "classic-free": "Klasická, bez povinného skákání",
      "classic-italian": "Klasická, s foukáním",
      english: "Anglická (americká)",
      international: "Mezinárodní",
      italian: "Italská",
      pool: "Pool",
      spanish: "Španělská",
      russian: "Ruská",
      brazilian: "Brazilská",
      canadian: "Kanadská",
      portuguese: "Portugalská",
      czech: "Česká",
      turkish: "Turecká",
      thai: "Thajská",
      frisian: "Fríská",
      spantsiretti: "Spantsiretti",
      antidraughts: "Žravá",
      breakthrough: "Průlom",
      frysk: "Frysk!",
    },
    withHouseRules: (preset) => `${preset}, s vlastními pravidly`,
    basics:
      "Hráči střídavě táhnou jedním kamenem. Soupeřův kámen seberete tak, že ho přeskočíte na volné pole. Kámen, který dojde na poslední řadu, se mění v dámu.",
    settings: {
      goal: {
        name: "Vyhrává, kdo",
        values: {
          "last-move": "sebere nebo zablokuje všechny soupeřovy kameny",
          "no-move": "sám nemá čím táhnout",
          "first-king": "první získá dámu, nebo soupeři nenechá žádný tah",
        },
      },
      grid: {
        name: "Kameny chodí",
        values: {
          diagonal: "šikmo vpřed po tmavých polích",
          mirrored: "šikmo vpřed, vlevo dole je světlé pole",
          orthogonal: "vpřed nebo do stran po všech polích",
        },
      },
      first: { name: "Začíná", values: { white: "bílý, v klasické hře červený", black: "černý" } },
      "start-ranks": {
        name: "Každá strana obsadí",
        values: each([1, 2, 3, 4, 5], (rows) => count(rows, "řadu", "řady", "řad")),
      },
      "empty-back-ranks": {
        name: "Prázdné řady za kameny",
        values: { ...each([1, 2, 3, 4], String), 0: "žádné" },
      },
      capture: {
        name: "Kdo může skákat",
        values: {
          forced: "musí, a skáče, dokud to jde",
          "first-jump": "musí, ale po kterémkoli skoku smí skončit",
          optional: "nemusí, a po kterémkoli skoku smí skončit",
          huffing: "nemusí, ale kámen, který neskočil, smí soupeř sfouknout (odebrat)",
        },
      },
      "men-capture": {
        name: "Kameny skáčou",
        values: { forwards: "nikdy ne vzad", "all-ways": "i vzad" },
      },
      "men-take": { name: "Kameny berou", values: { any: "kameny i dámy", men: "jen kameny" } },
      "capture-lines": {
        name: "Skáče se",
        values: {
          "as-moves": "po stejných liniích, po jakých se chodí",
          "eight-ways": "šikmo, po řadách i po sloupcích",
        },
      },
      priority: {
        name: "Z více skoků",
        values: {
          free: "si lze vybrat",
          "king-first": "má přednost dáma",
          "most-pieces": "platí ten, který bere nejvíc kamenů",
          "most-pieces-then-kings": "platí nejvíc kamenů, pak nejvíc dam",
          italian: "platí nejvíc kamenů, pak skok dámou, pak nejvíc dam, pak dámy co nejdřív",
          frisian: "platí největší hodnota (dáma je o málo méně než dva kameny), pak skok dámou",
        },
      },
      removal: {
        name: "Přeskočené kameny se odebírají",
        values: {
          "at-end": "na konci tahu a žádný se nepřeskakuje dvakrát",
          "at-once": "ihned, ale dáma se nesmí obrátit přímo zpět",
          "at-once-turning-back": "ihned a dáma se smí obrátit přímo zpět",
        },
      },
      kings: {
        name: "Dáma chodí",
        values: {
          short: "o jedno pole, i vzad",
          flying: "libovolně daleko a dopadá kamkoli za přeskočený kámen",
          "flying-short-landing": "libovolně daleko a dopadá hned za přeskočený kámen",
        },
      },
      crowning: {
        name: "Kámen, který doskočí na poslední řadu",
        values: {
          "ends-move": "se mění v dámu a končí tah",
          "if-it-stops": "skáče dál jako kámen a v dámu se mění, jen když tam zůstane",
          "in-passing": "se mění v dámu a skáče dál jako dáma",
        },
      },
      "king-move-limit": {
        name: "Dokud máte kameny, smí jedna dáma táhnout",
        values: {
          ...each([1, 2, 3, 4, 5, 6, 7, 8, 9], (times) => `${times}× za sebou`),
          none: "kolikrát chcete",
        },
      },
      repetitions: {
        name: "Postavení znamená remízu",
        values: {
          ...each([2, 3, 4, 5, 6, 7, 8, 9], (times) => `když nastane ${times}×`),
          none: "nikdy kvůli opakování",
        },
      },
      "idle-moves": {
        name: "Tahy jen dámami bez braní vedou k remíze",
        values: {
          ...each([10, 15, 20, 25, 30, 40, 50, 100], (moves) => `po ${moves} tazích každé strany`),
          none: "nikdy",
        },
      },
      endings: {
        name: "Remízové koncovky",
        values: {
          none: "žádné zvláštní",
          international:
            "samotná dáma proti dámě a dalším dvěma kamenům po 16 tazích; proti menšímu počtu po 5",
          "international-2024":
            "samotná dáma proti dámě a dalším dvěma kamenům po 16 tazích; proti menšímu počtu, nebo má-li hlavní diagonálu pro sebe, po 5",
          russian:
            "samotná dáma proti třem a více dámám po 15 tazích; proti dámě a nejvýš jednomu kameni, nebo dvěma, drží-li hlavní diagonálu, po 5; dámy na obou stranách bez braní a proměny po 30 tazích při 4 nebo 5 kamenech a po 60 při 6 nebo 7",
          brazilian: "jedna nebo dvě dámy proti dámě a nejvýš jednomu kameni po 5 tazích",
          pool: "tři dámy proti jedné po 13 tazích",
          portuguese: "tři dámy proti jedné 12 tahů po obsazení hlavní diagonály",
          frisian: "dvě dámy proti jedné po 7 tazích; dáma proti dámě po 2",
          turkish: "po jednom kameni, ihned",
        },
      },
      drawing: {
        name: "Taková remíza",
        values: {
          automatic: "ukončí hru sama",
          "on-claim": "platí na žádost",
          "on-claim-ahead": "platí na žádost, při opakování i o tah dřív",
          "repetition-on-claim": "ukončí hru sama, při opakování jen na žádost",
        },
      },
      notation: {
        name: "Pole se značí",
        values: { numeric: "čísly, jako 11-15", algebraic: "písmenem a číslem, jako c3-d4" },
      },
    },
    size: "Deska",
    sizeValue: (files, ranks) => `má ${files} × ${ranks} polí`,
    across: "Polí na šířku",
    deep: "Polí na výšku",

    board: "Deska dámy",
    piece: (side, isKing) => `${side}, ${isKing ? "dáma" : "kámen"}`,
    cell: {
      unplayed: "zde se nehraje",
      empty: "volné",
      held: "vybráno",
      target: "sem lze táhnout",
      movable: "může táhnout",
      mustCapture: "musí skákat",
      huffable: "lze sfouknout",
      taken: "bude odebrán",
      lastMove: "poslední tah",
      hint: "rada",
    },

    newGame: "Nová hra",
    game: "Druh hry",
    houseRules: "Vlastní pravidla",
    replacesGame: "Novou hrou skončí ta, která je na desce.",
    flip: "Otočit",
    offerDraw: "Nabídnout remízu",
    claimDraw: "Žádat remízu",
    resign: "Vzdát",
    stopHere: "Skončit zde",
    startAgain: "Začít tah znovu",
    typeMove: "Napište tah",
    play: "Táhnout",
    moves: "Tahy",
    study: "Rozebrat tuto partii",

    pieces: (number) => count(number, "kámen", "kameny", "kamenů"),
    played: (side, move, taken) => `${side} hraje ${move}${taken > 0 ? ` a bere ${taken}` : ""}.`,
    mustCapture: "Musíte skákat.",
    mayHuff: "Nejdřív smíte sfouknout označený kámen.",
    hint: (move) => `Zkuste ${move}.`,
    drawIn: (moves) => `Do remízy: ${count(moves, "tah", "tahy", "tahů")}.`,
    confirmResign: (who) => `Vzdává ${who} partii?`,
    confirmDraw: (who) => `Souhlasí ${who} s remízou?`,
    yes: "Ano",
    declinesDraw: "Počítač chce hrát dál.",
    wins: (who) => `Vyhrává ${who}!`,
    gameOver: "Hra už skončila.",
    drawn: "Je to remíza.",
    outcomes: {
      "no-pieces": "Jedné straně nezbyl žádný kámen.",
      blocked: "Jedna strana nemá čím táhnout.",
      "first-king": "Na desce je první dáma.",
      resignation: "Soupeř se vzdal.",
      agreement: "Obě strany se dohodly.",
      repetition: "Postavení se opakovalo.",
      "idle-moves": "Příliš dlouho táhly jen dámy.",
      ending: "Tato koncovka má omezený počet tahů.",
    },
    refusals: {
      "bad-text": "To není tah. Napište pole, například 11-15 nebo c3-d4.",
      "off-board": "Na tomto poli se nehraje.",
      ambiguous: "Tam vede víc cest. Vyberte každé pole po cestě.",
      "no-piece": "Nejdřív vyberte svůj kámen.",
      "not-your-piece": "Ten kámen patří soupeři.",
      occupied: "To pole je obsazené.",
      "must-capture": "Můžete skákat, a proto musíte.",
      "capture-must-go-on": "Tento kámen může skákat dál, a proto musí.",
      "more-can-be-taken": "Musíte vzít co nejvíc kamenů.",
      "better-can-be-taken": "Musíte zvolit nejcennější skok.",
      "king-must-capture": "Může skákat dáma, a ta má přednost.",
      "man-goes-backwards": "Takto vzad kámen nesmí.",
      "man-takes-king": "V této hře kámen nesmí vzít dámu.",
      "too-far": "To je pro tento kámen příliš daleko.",
      "crowning-ends-move": "Proměnou v dámu tah končí.",
      "king-move-limit": "Tato dáma už táhla příliš mnohokrát za sebou.",
      "not-huffable": "Ten kámen sfouknout nelze.",
      unreachable: "Tam tento kámen nemůže.",
    },
  },

  study: {
    open: "Otevřít",
    openTitle: "Otevřít partii nebo postavení",
    file: "Vybrat soubor PDN",
    paste: "Nebo vložte PDN či FEN",
    rulesIfUnnamed: "Druh hry, pokud ho text neuvádí",
    workOut: "Rozpoznat",
    reading: "Čte se…",
    noGames: "Není v tom žádná partie ani postavení.",
    tooLarge: (mebibytes) => `To je příliš velké: nejvýš ${mebibytes} MiB.`,
    unreadable: "Soubor se nepodařilo přečíst.",
    filter: "Hledat hráče, turnaj nebo datum",
    shown: (shown, all) => `Zobrazeno partií: ${shown} z ${all}.`,
    hasFaults: "má chybu",
    guessed: (game) => `Text neuvádí druh hry. Čte se jako: ${game}.`,
    moreFaults: (number) => `Dalších chyb: ${number}.`,
    unnamed: "Beze jména",
    empty: "Otevřete partii, nebo táhněte kameny a zkuste vlastní pokračování.",
    first: "Na začátek",
    back: "O tah zpět",
    forward: "O tah dál",
    last: "Na konec",
    startPosition: "Začátek.",
    variations: "Varianty",
    illegal: "bez postavení",
    noPosition: "Některý tah po cestě je nedovolený nebo chybí. Toto je poslední známé postavení.",
    opinion: "Názor počítače",
    level: "Hra je vyrovnaná.",
    ahead: (side, men) => `${side} vede o ${men.toFixed(2).replace(".", ",")}.`,
    winsIn: (side, moves) => `${side} vyhraje ${moves}. tahem.`,
    expects: (line) => `Očekává se: ${line}`,
    download: "Stáhnout",
    link: "Odkaz",
    linkTitle: "Odkaz na tuto partii",
    copy: "Kopírovat",
    copied: "Zkopírováno.",
    copyByHand: "Označte odkaz a zkopírujte ho.",
    badLink: "Odkaz je poškozený nebo neúplný, a proto se nic neotevřelo.",
    confirmReplace: "Své vlastní tahy jste si nestáhli. Otevřít místo nich jinou partii?",
    replace: "Otevřít ji",
  },

  square: {
    seats: { red: "Červený", blue: "Modrý", green: "Zelený", yellow: "Žlutý" },
    board: "Hrací plocha SQUARE",
    ourBoard: "Tato plocha je náš vlastní návrh. Plochu ze své krabice zadáte v nové hře.",
    piece: (seat, isBig) => `${seat}, ${isBig ? "velká" : "malá"}`,
    cell: {
      empty: "volné",
      held: "vybráno",
      target: "sem lze táhnout",
      lastMove: "poslední tah",
      winning: "vítězná řada",
      hint: "rada",
      corner: (value, isClosed) =>
        `roh ${isClosed ? "uzavřeného" : "otevřeného"} čtverce za ${value}`,
    },
    reserve: (isBig, number) => `${isBig ? "Velké" : "Malé"}: ${number}`,
    bank: "Bank",
    tokens: (number, value) => `${count(number, "žeton", "žetony", "žetonů")} po ${value}`,
    round: (round, rounds) => (rounds === null ? `Kolo ${round}` : `Kolo ${round} z ${rounds}`),
    placed: (who, isBig, to) => `${who} staví ${isBig ? "velkou" : "malou"} figurku na ${to}.`,
    moved: (who, from, to) => `${who} táhne z ${from} na ${to}.`,
    call: (squares) => (squares === 1 ? "SQUARE!" : "Dvojitý SQUARE!"),
    pays: (who, sum) => `${who} platí ${sum}.`,
    choosePiece: "Nejdřív vyberte figurku ze zásoby nebo na ploše.",
    hint: (from, isBig, to) =>
      from === null
        ? `Zkuste ${isBig ? "velkou" : "malou"} figurku na ${to}.`
        : `Zkuste z ${from} na ${to}.`,
    winsRound: (who, prize) => `${who} má čtyři v řadě a bere ${prize}!`,
    drawnRound: "Kolo končí remízou a bank zůstává.",
    winsMatch: (who) => `Celou hru vyhrává ${who}!`,
    roundOver: "Kolo už skončilo.",
    nextRound: "Další kolo",
    standings: "Pořadí",
    place: "Místo",
    player: "Hráč",
    purse: "Body",

    newMatch: "Nová hra",
    replacesMatch: "Novou hrou skončí ta, která je na ploše.",
    nobody: "Nikdo",
    rounds: "Počet kol",
    noLimit: "Bez omezení",
    ownBoard: "Plocha z vaší krabice",
    ownBoardHelp:
      "Figurky stojí na bodech a hodnoty jsou v polích mezi nimi. Opište každou hodnotu a ostatní pole nechte prázdná.",
    across: "Bodů na šířku",
    deep: "Bodů na výšku",
    cellValue: (row, column) => `Řada ${row}, pole ${column}`,
    badValue: (row) => `Řada ${row}: hodnota je násobek pěti, nejvýš 100 000.`,
    useOurBoard: "Použít náš návrh",
    rules: [
      "Postavte čtyři své figurky do řady vodorovně, svisle nebo šikmo a berete bank.",
      "Na začátku kola dá každý do banku 5. Ve svém tahu postavíte figurku ze zásoby, nebo jednu svou přesunete na libovolný jiný bod. První dva tahy hrajete jen malými.",
      "Velká figurka smí zakrýt malou jakékoli barvy. Zakryté figurky se nepočítají a musíte si je pamatovat: odkryjete-li soupeřovu řadu, vyhrává soupeř.",
      "Kdo postaví čtvrtou figurku kolem čtverce s hodnotou, platí tu hodnotu do banku: SQUARE!",
      "Po 100 tazích každého hráče končí kolo remízou. Hra končí po dohodnutém počtu kol, nebo když někdo nemá na vklad. Vyhrává nejbohatší.",
    ],
    refusals: {
      "big-too-early": "První dva tahy se hrají jen malými figurkami.",
      "reserve-empty": "Takovou figurku už v zásobě nemáte.",
      "no-piece": "Tam žádná figurka nestojí.",
      "not-your-piece": "Ta figurka patří jinému hráči.",
      "small-cannot-cover": "Malá figurka potřebuje volný bod.",
      "big-cannot-be-covered": "Velkou figurku nelze zakrýt.",
      "piece-cannot-move": "Ta figurka nemá kam táhnout.",
      "record-full": "Tato hra už delší být nemůže. Začněte novou.",
    },
  },
};
