//! Redraws the README's pictures from what the games really show.

use std::fs;

use super::driver::{COLUMNS, CTRL_C, PROMPT, ROWS, Terminal};
use crate::binaries::WORKSPACE_ROOT;

// These lengths are in pixels.
const MARGIN: u16 = 8;
const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 19;
/// The distance from the top of a cell to the line on which its letter stands.
const BASELINE: u16 = 14;

const DEFAULT_TEXT_COLOUR: &str = "#ddd";

#[test]
#[ignore = "redraws a picture in the README"]
fn redraw_checkers() {
    let mut terminal = Terminal::start("checkers --seed 2");
    terminal.wait_for(PROMPT);
    terminal.press("11-15\r");
    terminal.wait_for("Black plays");
    save_picture(&mut terminal, "checkers");
    terminal.press(&CTRL_C.repeat(2));
    terminal.assert_restored("result: ");
}

#[test]
#[ignore = "redraws a picture in the README"]
fn redraw_square() {
    let mut terminal = Terminal::start("square --players Ann,Bo,Cy");
    terminal.wait_for(PROMPT);
    terminal.press("Sc3\rSd3\rSb5\rSc4\rSe2\rSe5\rBd3\rBb5\rSd4\r");
    terminal.wait_for("SQUARE!");
    save_picture(&mut terminal, "square");
    terminal.press(&CTRL_C.repeat(2));
    terminal.assert_restored("purses: ");
}

fn save_picture(terminal: &mut Terminal, name: &str) {
    terminal.wait_until_idle();
    let path = format!("{WORKSPACE_ROOT}/docs/images/{name}.svg");
    fs::write(path, svg(terminal.screen())).unwrap();
}

/// Spells one of the terminal's 256 colours for SVG, unless it depends on the terminal's theme.
///
/// Colours 16 to 231 form a cube with six steps of red, green and blue. The rest are greys.
fn css_colour(colour: vt100::Color) -> Option<String> {
    let intensity = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        vt100::Color::Idx(index @ 232..) => {
            let grey = 8 + 10 * (index - 232);
            Some(format!("rgb({grey},{grey},{grey})"))
        }
        vt100::Color::Idx(index @ 16..) => {
            let cube = index - 16;
            let red = intensity(cube / 36);
            let green = intensity(cube / 6 % 6);
            let blue = intensity(cube % 6);
            Some(format!("rgb({red},{green},{blue})"))
        }
        _ => None,
    }
}

fn svg(screen: &vt100::Screen) -> String {
    let mut backgrounds = String::new();
    let mut letters = String::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let cell = screen.cell(row, column).unwrap();
            let x = MARGIN + CELL_WIDTH * column;
            let y = MARGIN + CELL_HEIGHT * row;
            if let Some(fill) = css_colour(cell.bgcolor()) {
                let outline = format!("M{x} {y}h{CELL_WIDTH}v{CELL_HEIGHT}h-{CELL_WIDTH}z");
                backgrounds += &format!(r#"<path d="{outline}" fill="{fill}"/>"#);
            }
            let symbol = cell.contents().chars().next().unwrap_or(' ');
            if symbol != ' ' {
                let fill = css_colour(cell.fgcolor()).unwrap_or(DEFAULT_TEXT_COLOUR.into());
                let y = y + BASELINE;
                let code = u32::from(symbol);
                letters += &format!(r#"<text x="{x}" y="{y}" fill="{fill}">&#{code};</text>"#);
            }
        }
    }
    let width = 2 * MARGIN + CELL_WIDTH * COLUMNS;
    let height = 2 * MARGIN + CELL_HEIGHT * ROWS;
    let size = format!(r#"width="{width}" height="{height}""#);
    let font = r#"font-family="monospace" font-size="15""#;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" {size} {font}><rect {size} rx="6" fill="#1c1c1c"/>
<g shape-rendering="crispEdges">{backgrounds}</g>
{letters}
</svg>
"##
    )
}
