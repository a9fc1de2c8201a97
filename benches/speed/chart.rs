//! Rows of the speed table as a bar chart.

use checkers_core::perft::Instructions;

use crate::table::Row;

/// The width of the image, in pixels like the other lengths.
const WIDTH: f64 = 770.0;
const LABEL_WIDTH: f64 = 220.0;
const LONGEST_BAR: f64 = 500.0;
const ROW_HEIGHT: usize = 18;
const HEADER_HEIGHT: usize = 34;
/// The colours of the instruction sets, from the slowest.
const COLORS: [&str; 3] = ["#1a365d", "#3182ce", "#a3cef1"];

/// An SVG image in which each row has a bar for each instruction set, one over another.
pub(crate) fn draw(rows: &[Row]) -> String {
    let height = HEADER_HEIGHT + ROW_HEIGHT * rows.len() + 8;
    let ratios = rows.iter().flat_map(|row| &row.ratios);
    let scale = LONGEST_BAR / ratios.copied().fold(0.0, f64::max);

    let mut body = legend();
    for (index, row) in rows.iter().enumerate() {
        body += &draw_row(row, HEADER_HEIGHT + ROW_HEIGHT * index, scale);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
         font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect width=\"{WIDTH}\" height=\"{height}\" fill=\"#fff\"/>\n\
         <text x=\"{LABEL_WIDTH}\" y=\"20\" font-weight=\"bold\">Leaves a second, in Y</text>\n\
         {body}\
         </svg>\n"
    )
}

fn legend() -> String {
    let mut legend = String::new();
    for (index, set) in Instructions::available().enumerate() {
        let color = COLORS[index];
        let left = 450 + 90 * index;
        let name_x = left + 16;
        legend += &format!(
            "<rect x=\"{left}\" y=\"10\" width=\"12\" height=\"12\" fill=\"{color}\"/>\
             <text x=\"{name_x}\" y=\"20\">{set}</text>\n"
        );
    }
    legend
}

fn draw_row(row: &Row, top: usize, scale: f64) -> String {
    let name = &row.name;
    let baseline = top + 11;
    let name_x = LABEL_WIDTH - 6.0;
    let mut shapes =
        format!("<text x=\"{name_x}\" y=\"{baseline}\" text-anchor=\"end\">{name}</text>");

    // The longest bar is drawn first, so that it hides no other.
    let mut bars: Vec<_> = row.ratios.iter().copied().zip(COLORS).collect();
    bars.sort_by(|one, other| other.0.total_cmp(&one.0));
    for (ratio, color) in &bars {
        let length = scale * ratio;
        shapes += &format!(
            "<rect x=\"{LABEL_WIDTH}\" y=\"{top}\" width=\"{length:.0}\" height=\"13\" \
             fill=\"{color}\"/>"
        );
    }
    let (best, _) = bars[0];
    let figure_x = LABEL_WIDTH + scale * best + 5.0;
    shapes + &format!("<text x=\"{figure_x:.0}\" y=\"{baseline}\">{best:.1}</text>\n")
}
