use super::{Code, CodeError, Color, MAX_COLORS, Rules};

impl Rules {
    /// Reads a code: letters or color names in either case, with any white space or commas between.
    ///
    /// ```
    /// use mastermind::Rules;
    ///
    /// assert_eq!(Rules::CLASSIC.parse("Blue, yellow, G w")?.to_string(), "bygw");
    /// assert!(Rules::CLASSIC.parse("1234").is_err());
    /// # Ok::<(), mastermind::CodeError>(())
    /// ```
    pub fn parse(self, text: &str) -> Result<Code, CodeError> {
        let mut pegs = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || c == ',') {
            match named(word) {
                Some(color) => pegs.push(color),
                None => {
                    for letter in word.chars() {
                        pegs.push(self.color(letter)?);
                    }
                }
            }
        }
        self.code(pegs)
    }
}

/// Looks through every board's colors, so that `orange` on the classic one is refused by name.
fn named(word: &str) -> Option<Color> {
    let mut colors = (0..MAX_COLORS as u8).map(|index| Color { index, digit: false });
    colors.find(|color| color.name().eq_ignore_ascii_case(word))
}
