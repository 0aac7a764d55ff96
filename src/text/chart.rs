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
