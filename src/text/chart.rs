//! Charts made of text.

/// A line for each count, numbered from 1, at most `width` wide. Only zero has no bar.
pub fn bars(counts: &[usize], width: usize, fill: char) -> Vec<String> {
    let largest = counts.iter().copied().max().unwrap_or(0).max(1);
    let digits = largest.to_string().len();
    let room = width.saturating_sub(digits + 5);
    let line = |(&count, number): (&usize, usize)| {
        let bar = fill.to_string().repeat((count * room).div_ceil(largest));
        format!("{number:>2}  {count:>digits$} {bar}").trim_end().to_owned()
    };
    counts.iter().zip(1..).map(line).collect()
}

/// Columns for the scale.
const SCALE: usize = 7;

/// How many values share a column, and how wide a column is.
fn column_size(values: usize, width: usize) -> (usize, usize) {
    let room = width.saturating_sub(SCALE).max(1);
    let shared = values.div_ceil(room).max(1);
    (shared, (room / values.div_ceil(shared).max(1)).clamp(1, 3))
}

/// Where in a line of [`columns`] the `last` of its values begin.
pub fn first_column_of_last(last: usize, values: usize, width: usize) -> usize {
    let (shared, thickness) = column_size(values, width);
    SCALE + values.saturating_sub(last) / shared * thickness
}

/// A column for each value, or for the mean of each few where they are many, over a scale.
pub fn columns(values: &[f64], width: usize, height: usize, ascii: bool) -> Vec<String> {
    let (shared, thickness) = column_size(values.len(), width);
    let mean = |few: &[f64]| few.iter().sum::<f64>() / few.len() as f64;
    let means: Vec<f64> = values.chunks(shared).map(mean).collect();
    let top = means.iter().copied().fold(0.5, f64::max);
    let fills: Vec<char> = if ascii { " ___===##" } else { " ▁▂▃▄▅▆▇█" }.chars().collect();

    let line = |level: usize| {
        let cell = |value: &f64| {
            // At least a sliver, so that a game with no cost still shows.
            let eighths = ((value / top * (8 * height) as f64).round() as usize).max(1);
            let fill = fills[eighths.saturating_sub(8 * level).min(8)].to_string();
            format!("{:thickness$}", fill.repeat(thickness.saturating_sub(1).max(1)))
        };
        let label = match level {
            0 => "0".into(),
            _ if level + 1 == height => format!("{top:.2}"),
            _ => String::new(),
        };
        let axis = if ascii { '|' } else { '│' };
        format!("{label:>5} {axis}{}", means.iter().map(cell).collect::<String>())
            .trim_end()
            .to_owned()
    };
    (0..height).rev().map(line).collect()
}
