//! This module works out which colors some claims leave open at each peg.

use mastermind::{Claim, Color, Rules};

pub struct OpenColors {
    /// Each peg has here the colors that it can still be.
    pub at_pegs: Vec<Vec<Color>>,
    /// Each color has here the least and the most pegs that the claims give it.
    pub counts: Vec<(usize, usize)>,
    rules: Rules,
}

impl OpenColors {
    pub fn left_by<'a>(rules: Rules, claims: impl IntoIterator<Item = &'a Claim>) -> Self {
        Self::within(vec![Vec::from_iter(rules.palette()); rules.pegs()], rules, claims)
    }

    /// Applies the claims to pegs that can only have the colors in `at_pegs` to begin with.
    pub fn within<'a>(
        at_pegs: Vec<Vec<Color>>,
        rules: Rules,
        claims: impl IntoIterator<Item = &'a Claim>,
    ) -> Self {
        let mut open = Self { at_pegs, counts: vec![(0, rules.pegs()); rules.colors()], rules };
        for claim in claims {
            match claim {
                Claim::Peg { peg, colors, .. } => {
                    open.at_pegs[*peg].retain(|color| colors.contains(color))
                }
                Claim::Count { color, least, most, .. } => {
                    let count = &mut open.counts[color.index()];
                    *count = (count.0.max(*least), count.1.min(*most));
                }
                _ => {}
            }
        }
        while open.rule_out_used_up() {}
        open
    }

    /// Once a color is settled at as many pegs as it can have, it is at no other. This applies that
    /// rule, and returns whether anything was ruled out.
    fn rule_out_used_up(&mut self) -> bool {
        let mut has_changed = false;
        for color in self.rules.palette() {
            let most = self.counts[color.index()].1;
            let most = if self.rules.repeats() { most } else { most.min(1) };
            if self.at_pegs.iter().filter(|colors| **colors == [color]).count() < most {
                continue;
            }
            for colors in &mut self.at_pegs {
                if colors.contains(&color) && (colors.len() > 1 || most == 0) {
                    colors.retain(|&other| other != color);
                    has_changed = true;
                }
            }
        }
        has_changed
    }
}
