//! The speed table as a bar chart.

const LABELS: f64 = 330.0;
/// The length of a bar that just meets its target.
const TARGET: f64 = 110.0;
const ROW: usize = 18;

/// Each row's name, target and measured ratio, as a bar against a line at the target.
pub fn draw(rows: &[(String, f64, f64)]) -> String {
    let (height, line) = (ROW * rows.len() + 40, LABELS + TARGET);
    let bar = |(index, (name, target, measured)): (usize, &(String, f64, f64))| {
        let (y, times) = (30 + ROW * index, measured / target);
        let (width, colour) = (
            TARGET * times.min(3.5),
            if times >= 1.0 { "#2b6cb0" } else { "#c05621" },
        );
        format!(
            "<text x=\"{}\" y=\"{}\" text-anchor=\"end\">{}</text><rect x=\"{LABELS}\" y=\"{y}\" width=\"{width:.0}\" height=\"13\" fill=\"{colour}\"/>\
             <text x=\"{:.0}\" y=\"{}\">{times:.2}</text>\n",
            LABELS - 6.0,
            y + 11,
            name.replace('`', ""),
            LABELS + width.max(TARGET) + 5.0,
            y + 11,
        )
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"770\" height=\"{height}\" font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect width=\"770\" height=\"{height}\" fill=\"#fff\"/>\n\
         <text x=\"{LABELS}\" y=\"18\" font-weight=\"bold\">Speed as a multiple of its target, with AVX2 (bars stop at 3.5)</text>\n{}\
         <path d=\"M{line} 26V{}\" stroke=\"#111\" stroke-dasharray=\"3\"/>\n</svg>\n",
        rows.iter().enumerate().map(bar).collect::<String>(),
        height - 8,
    )
}
