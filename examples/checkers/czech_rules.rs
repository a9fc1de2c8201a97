//! The rules in Czech sentences, as `Rules::summary` has them in English.

use checkers_core::{
    CaptureLines, Crowning, Drawing, Endings, Goal, Grid, KingRange, MenCapture, MenTake,
    Obligation, Priority, Removal, Rules,
};

pub(crate) fn summary(rules: &Rules, first_mover: &str) -> String {
    let files = rules.files().len();
    let ranks = rules.ranks().len();
    let mut lines = vec![format!(
        "Deska má {files}x{ranks} polí a začíná {first_mover}."
    )];
    lines.extend(moves(rules).map(String::from));
    lines.extend(captures(rules).map(String::from));
    if let Some(limit) = rules.king_move_limit() {
        lines.push(format!(
            "Dokud máte kameny, smí jedna dáma táhnout bez braní nejvýš {limit}x za sebou."
        ));
    }
    if let Some(times) = rules.repetitions() {
        lines.push(format!("Remíza: stejné postavení nastane {times}x."));
    }
    if let Some(moves) = rules.idle_moves() {
        lines.push(format!(
            "Remíza: obě strany táhnou {moves}x jen dámami a bez braní."
        ));
    }
    lines.extend(endings(rules.endings()).map(|text| format!("Remíza: {text}.")));
    match rules.drawing() {
        Drawing::Automatic => {}
        Drawing::RepetitionOnClaim => lines.push("O remízu opakováním je třeba požádat.".into()),
        _ => lines.push("O remízu je třeba požádat.".into()),
    }
    lines.join("\n")
}

fn moves(rules: &Rules) -> impl Iterator<Item = &'static str> {
    let goal = match rules.goal() {
        Goal::NoMove => "Vyhrává ten, kdo sám nemá čím táhnout.",
        Goal::FirstKing => "Vyhrává ten, kdo první získá dámu, nebo soupeři nenechá žádný tah.",
        _ => "Vyhrává ten, kdo sebere nebo zablokuje všechny soupeřovy kameny.",
    };
    let man = match rules.grid() {
        Grid::Orthogonal => "Kámen chodí vpřed nebo do stran a na poslední řadě se mění v dámu.",
        _ => "Kámen chodí šikmo vpřed a na poslední řadě se mění v dámu.",
    };
    let king = match rules.king_range() {
        KingRange::Short => "Dáma chodí o jedno pole, i vzad.",
        KingRange::FlyingShortLanding => {
            "Dáma chodí i skáče libovolně daleko a dopadá hned za kámen."
        }
        _ => "Dáma chodí i skáče libovolně daleko a smí dopadnout i dál za kámen.",
    };
    [goal, man, king].into_iter()
}

fn captures(rules: &Rules) -> impl Iterator<Item = &'static str> {
    let jump = match rules.men_capture() {
        MenCapture::Forwards => "Bere se skokem na volné pole; kámen nikdy neskáče vzad.",
        _ => "Bere se skokem na volné pole; kámen skáče i vzad.",
    };
    let lines = (rules.capture_lines() == CaptureLines::EightWays)
        .then_some("Skáče se i po řadách a sloupcích.");
    let victims = (rules.men_take() == MenTake::MenOnly).then_some("Kámen nesmí vzít dámu.");
    let obligation = match rules.obligation() {
        Obligation::Optional => "Skákat nemusíte a po kterémkoli skoku smíte skončit.",
        Obligation::FirstJump => "Kdo může skákat, musí, ale po kterémkoli skoku smí skončit.",
        Obligation::Huffing => "Skákat nemusíte, ale kámen, který neskočil, smí soupeř sfouknout.",
        _ => "Kdo může skákat, musí, a skáče, dokud to jde.",
    };
    let priority = match rules.priority() {
        Priority::KingFirst => Some("Může-li skákat dáma, má přednost."),
        Priority::MostPieces => Some("Musíte vzít co nejvíc kamenů."),
        Priority::MostPiecesThenKings => Some("Musíte vzít co nejvíc kamenů, pak co nejvíc dam."),
        Priority::Italian => Some("Berte nejvíc kamenů; pak dámou; nejvíc dam; dámy co nejdřív."),
        Priority::Frisian => {
            Some("Berte největší hodnotu (dáma je skoro za dva kameny); pak dámou.")
        }
        _ => None,
    };
    let crowning = match rules.crowning() {
        Crowning::IfItStops => "Kámen, který poslední řadou při skoku jen projde, se nemění.",
        Crowning::InPassing => "Kámen, který doskočí na poslední řadu, skáče dál jako dáma.",
        _ => "Doskokem na poslední řadu tah kamene končí.",
    };
    let removal = match rules.removal() {
        Removal::AtOnce => "Kameny se odebírají ihned; dáma se nesmí obrátit přímo zpět.",
        Removal::AtOnceTurningBack => "Kameny se odebírají ihned; dáma se smí obrátit přímo zpět.",
        _ => "Kameny se odebírají na konci tahu a žádný se nepřeskakuje dvakrát.",
    };
    [
        Some(jump),
        lines,
        victims,
        Some(obligation),
        priority,
        Some(crowning),
        Some(removal),
    ]
    .into_iter()
    .flatten()
}

fn endings(endings: Endings) -> Option<&'static str> {
    let text = match endings {
        Endings::International => {
            "samotná dáma proti dámě a dvěma kamenům po 16 tazích; proti menšímu počtu po 5"
        }
        Endings::International2024 => {
            "samotná dáma proti dámě a dvěma kamenům po 16 tazích; proti menšímu počtu, nebo má-li \
             hlavní diagonálu pro sebe, po 5"
        }
        Endings::Russian => {
            "samotná dáma proti třem a více dámám po 15 tazích; proti dámě a nejvýš jednomu kameni, \
             nebo dvěma, drží-li hlavní diagonálu, po 5; dámy na obou stranách bez braní a proměny \
             po 30 tazích při 4 nebo 5 kamenech a po 60 při 6 nebo 7"
        }
        Endings::Brazilian => "jedna nebo dvě dámy proti dámě a nejvýš jednomu kameni po 5 tazích",
        Endings::Pool => "tři dámy proti jedné po 13 tazích",
        Endings::Portuguese => "tři dámy proti jedné 12 tahů po obsazení hlavní diagonály",
        Endings::Frisian => "dvě dámy proti jedné po 7 tazích; dáma proti dámě po 2",
        Endings::Turkish => "každé straně zbývá jeden kámen",
        _ => return None,
    };
    Some(text)
}
