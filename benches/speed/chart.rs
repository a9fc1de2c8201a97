//! The speed table as a bar chart.

/// The width of the column of names, in pixels like the other lengths.
const LABEL_WIDTH: f64 = 330.0;
/// The length of a bar that just meets its target.
const TARGET_LENGTH: f64 = 110.0;
const ROW_HEIGHT: usize = 18;
/// No bar is longer than this multiple of its target.
const MAX_MULTIPLE: f64 = 3.5;
const MET_COLOR: &str = "#2b6cb0";
const MISSED_COLOR: &str = "#c05621";

/// A row of the table that has a target.
pub(crate) struct Bar {
    pub(crate) name: String,
    /// The measured speed as a multiple of the target.
    pub(crate) multiple: f64,
}

/// An SVG image of the bars, with a dashed line at the target.
pub(crate) fn draw(bars: &[Bar]) -> String {
    let height = ROW_HEIGHT * bars.len() + 40;
    let line_x = LABEL_WIDTH + TARGET_LENGTH;
    let line_end = height - 8;
    let mut rows = String::new();
    for (index, bar) in bars.iter().enumerate() {
        rows += &draw_bar(bar, 30 + ROW_HEIGHT * index);
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"770\" height=\"{height}\" \
         font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect width=\"770\" height=\"{height}\" fill=\"#fff\"/>\n\
         <text x=\"{LABEL_WIDTH}\" y=\"18\" font-weight=\"bold\">\
         Speed as a multiple of its target, with AVX2 (bars stop at {MAX_MULTIPLE})</text>\n\
         {rows}\
         <path d=\"M{line_x} 26V{line_end}\" stroke=\"#111\" stroke-dasharray=\"3\"/>\n\
         </svg>\n"
    )
}

fn draw_bar(bar: &Bar, top: usize) -> String {
    let name = bar.name.replace('`', "");
    let multiple = bar.multiple;
    let length = TARGET_LENGTH * multiple.min(MAX_MULTIPLE);
    let color = if multiple >= 1.0 {
        MET_COLOR
    } else {
        MISSED_COLOR
    };
    let baseline = top + 11;
    let name_x = LABEL_WIDTH - 6.0;
    let figure_x = LABEL_WIDTH + length.max(TARGET_LENGTH) + 5.0;
    format!(
        "<text x=\"{name_x}\" y=\"{baseline}\" text-anchor=\"end\">{name}</text>\
         <rect x=\"{LABEL_WIDTH}\" y=\"{top}\" width=\"{length:.0}\" height=\"13\" \
         fill=\"{color}\"/>\
         <text x=\"{figure_x:.0}\" y=\"{baseline}\">{multiple:.2}</text>\n"
    )
}
