//! This module draws charts in ASCII.

/// A chart is at most this many characters wide.
const WIDTH: usize = 60;
/// The chart of columns is this many lines high.
const HEIGHT: usize = 4;

/// Draws a bar chart, with a line for each label and its count. Every count above zero gets a bar,
/// however small it is.
pub fn bars(counts: &[(String, usize)]) -> Vec<String> {
    let largest = counts.iter().map(|(_, count)| *count).fold(1, usize::max);
    let labels = counts.iter().map(|(label, _)| label.len()).fold(2, usize::max);
    let digits = largest.to_string().len();
    let room = WIDTH.saturating_sub(labels + digits + 3);
    let line = |(label, count): &(String, usize)| {
        let bar = "#".repeat((count * room).div_ceil(largest));
        format!("{label:>labels$}  {count:>digits$} {bar}").trim_end().to_owned()
    };
    counts.iter().map(line).collect()
}

/// The scale at the left of the chart of columns takes this many characters.
const SCALE: usize = 7;

/// Draws a column for each value, with a scale at the left. If there are too many values to fit,
/// each column shows the mean of a few neighbors.
pub fn columns(values: &[f64]) -> Vec<String> {
    let room = WIDTH - SCALE;
    let mean = |few: &[f64]| few.iter().sum::<f64>() / few.len() as f64;
    let means: Vec<f64> = values.chunks(values.len().div_ceil(room).max(1)).map(mean).collect();
    let (top, thickness) =
        (means.iter().copied().fold(0.5, f64::max), (room / means.len().max(1)).clamp(1, 3));
    let line = |level: usize| {
        let cell = |value: &f64| {
            // Every column gets at least a sliver, so that a game with no cost still shows.
            let eighths = ((value / top * (8 * HEIGHT) as f64).round() as usize).max(1);
            let fill = &" ___===##"[eighths.saturating_sub(8 * level).min(8)..][..1];
            format!("{:thickness$}", fill.repeat(thickness.saturating_sub(1).max(1)))
        };
        let label = match level {
            0 => "0".into(),
            _ if level + 1 == HEIGHT => format!("{top:.2}"),
            _ => String::new(),
        };
        format!("{label:>5} |{}", means.iter().map(cell).collect::<String>()).trim_end().to_owned()
    };
    (0..HEIGHT).rev().map(line).collect()
}
