use super::symbols::Symbol;
use super::{Code, CodeError, Color, Rules};

/// A word that is quoted in an error is cut to this many characters.
const LONGEST_QUOTE: usize = 20;

impl Rules {
    /// Reads a code written as letters or color names, in uppercase or lowercase. White space and
    /// commas may come between the pegs.
    ///
    /// ```
    /// use mastermind::Rules;
    ///
    /// assert_eq!(Rules::CLASSIC.parse("Blue, yellow, G w")?.to_string(), "bygw");
    /// assert!(Rules::CLASSIC.parse("1234").is_err());
    /// # Ok::<(), mastermind::CodeError>(())
    /// ```
    pub fn parse(self, text: &str) -> Result<Code, CodeError> {
        // The text is tried as plain letters first, because a whole code can spell a color's name:
        // the letters for purple, pink, brown and black spell `pink`.
        let letters: Result<Vec<_>, _> = text.trim().chars().map(|c| self.color(c)).collect();
        if let Ok(code) = letters.and_then(|pegs| self.code(pegs)) {
            return Ok(code);
        }
        let mut pegs = Vec::new();
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        let has_names = words.clone().any(|word| self.named(word).is_some());
        for word in words {
            if let Some(color) = self.named(word) {
                pegs.push(color);
                continue;
            }
            for found in word.chars() {
                let Ok(color) = self.color(found) else {
                    let word = has_names.then(|| word.chars().take(LONGEST_QUOTE).collect());
                    return Err(CodeError::NotAColor { found, word, rules: self });
                };
                pegs.push(color);
            }
        }
        self.code(pegs)
    }

    /// Returns the color that `word` names, even if this board lacks it. That lets `orange` on the
    /// classic board be refused as a color of other boards, and not as a run of letters.
    fn named(self, word: &str) -> Option<Color> {
        let symbol = Symbol::named(word)?;
        let elsewhere = Color { index: symbol.hue()? as u8, symbol };
        Some(self.palette().find(|color| color.symbol == symbol).unwrap_or(elsewhere))
    }
}
