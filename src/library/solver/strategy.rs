//! A strategy played against every code that fits.

use rayon::prelude::*;

use super::control::ProgressShare;
use super::measure::{self, Measure};
use super::optimal::{Halt, NO_LIMIT, Node, Search, Wanted};
use super::packed::Packed;
use super::space::Space;
use super::{Control, Position, SolverError, greedy};
use crate::library::engine::Code;

/// Smaller sets are not worth sharing between threads.
const WORTH_SHARING: usize = 200;

// Programs may cast this to a number, so no variant can hold data.
/// A way to choose each guess.
///
/// The four that look one guess ahead break ties toward a guess that could be the secret, and then
/// toward the lowest. In hard mode all of them choose among the codes that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The first code that fits.
    Simple,
    /// The smallest worst case.
    Knuth,
    /// The most information.
    Entropy,
    /// The fewest codes left on average.
    Expected,
    /// The most kinds of feedback.
    Parts,
    /// The least total of guesses that stays within the board's limit, found by search.
    Optimal,
    /// As `Optimal`, but on each large set it tries only [a few](Control::with_beam_width) guesses that
    /// look best. It reaches boards that the exact search cannot, and ignores the guess limit.
    Beam,
}

/// How a strategy does against every code that fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The guess that it starts with.
    pub opener: Code,
    /// How many games it wins with its first guess, its second, and so on.
    pub histogram: Vec<usize>,
    /// From [`Position::play_out`], each game's guesses, with the secret last and in order of their
    /// secrets. [`Position::evaluate`] leaves it empty.
    pub games: Vec<Vec<Code>>,
}

impl Evaluation {
    /// The guesses used, summed over all games.
    pub fn total(&self) -> usize {
        self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }
}

impl Position {
    /// Plays `strategy` from here against every code that fits, starting with `opener` if given.
    ///
    /// ```
    /// use mastermind::{Control, Position, Rules, Strategy};
    ///
    /// let start = Position::new(Rules::CLASSIC, &[])?;
    /// let knuth = start.evaluate(Strategy::Knuth, None, &Control::new())?;
    /// assert_eq!((knuth.opener.to_string(), knuth.total()), ("wwrr".into(), 5801));
    /// # Ok::<(), mastermind::SolverError>(())
    /// ```
    pub fn evaluate(
        &self,
        strategy: Strategy,
        opener: Option<Code>,
        control: &Control,
    ) -> Result<Evaluation, SolverError> {
        self.evaluate_in(&Space::new(self.rules()), strategy, opener, control)
    }

    /// As [`evaluate`](Self::evaluate), and it keeps every game.
    pub fn play_out(
        &self,
        strategy: Strategy,
        opener: Option<Code>,
        control: &Control,
    ) -> Result<Evaluation, SolverError> {
        let opener = opener.map(|code| self.playable(code)).transpose()?;
        self.with_tree(&Space::new(self.rules()), strategy, control, |tree, root| {
            tree.evaluate(root, opener, true)
        })
    }

    /// The guess that `strategy` plays here.
    pub fn pick(&self, strategy: Strategy, control: &Control) -> Result<Code, SolverError> {
        let guess =
            self.with_tree(&Space::new(self.rules()), strategy, control, |tree, root| {
                tree.pick(root, control.share(true))
            })?;
        Ok(self.scorer.unpack(guess))
    }

    pub(crate) fn evaluate_in(
        &self,
        space: &Space,
        strategy: Strategy,
        opener: Option<Code>,
        control: &Control,
    ) -> Result<Evaluation, SolverError> {
        let opener = opener.map(|code| self.playable(code)).transpose()?;
        self.with_tree(space, strategy, control, |tree, root| tree.evaluate(root, opener, false))
    }

    /// Runs `work` on as many threads as `control` allows, or on this one if no more will start.
    fn with_tree<T: Send>(
        &self,
        space: &Space,
        strategy: Strategy,
        control: &Control,
        work: impl FnOnce(&Tree, Node) -> T + Send,
    ) -> T {
        let weights;
        let picker = match strategy {
            Strategy::Simple => Picker::First,
            Strategy::Knuth => Picker::Greedy(Measure::Worst),
            Strategy::Expected => Picker::Greedy(Measure::Squares),
            Strategy::Parts => Picker::Greedy(Measure::Parts),
            Strategy::Entropy => {
                weights = measure::entropy_weights(self.remaining());
                Picker::Greedy(Measure::Entropy(&weights))
            }
            Strategy::Beam => Picker::Search(Search::narrow(
                space,
                control,
                self.remaining(),
                control.beam_width(),
            )),
            Strategy::Optimal => Picker::Search(Search::exact(space, control, self.remaining())),
        };
        let root = self.node(if strategy == Strategy::Beam {
            NO_LIMIT
        } else {
            self.guesses_left() as u32
        });
        let tree = Tree { space, control, picker };
        if control.threads() > 1
            && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(control.threads()).build()
        {
            return pool.install(|| work(&tree, root));
        }
        work(&tree, root)
    }
}

enum Picker<'a> {
    First,
    Greedy(Measure<'a>),
    Search(Search<'a>),
}

struct Games {
    histogram: Vec<usize>,
    games: Vec<Vec<Code>>,
}

struct Tree<'a> {
    space: &'a Space,
    control: &'a Control,
    picker: Picker<'a>,
}

impl From<Halt> for SolverError {
    fn from(_: Halt) -> Self {
        Self::Cancelled
    }
}

impl Tree<'_> {
    fn evaluate(
        &self,
        root: Node,
        opener: Option<Packed>,
        keeps_games: bool,
    ) -> Result<Evaluation, SolverError> {
        let searches_first = matches!(self.picker, Picker::Search(_)) && opener.is_none();
        let opener = match opener {
            Some(opener) => opener,
            None => self.pick(root, self.control.share(searches_first))?,
        };
        let path = if keeps_games { Some(&[][..]) } else { None };
        let Games { histogram, mut games } =
            self.play(root, opener, path, self.control.share(!searches_first))?;
        games.sort_by_key(|game| game.last().copied());
        Ok(Evaluation { opener: self.space.scorer.unpack(opener), histogram, games })
    }

    fn pick(&self, node: Node, share: ProgressShare) -> Result<Packed, SolverError> {
        self.control.check()?;
        Ok(match &self.picker {
            Picker::First => node.set[0],
            Picker::Greedy(measure) => greedy::pick(self.space, node.set, node.symmetry, *measure),
            Picker::Search(search) => {
                search.best(node, Wanted::AnyBest, share)?.ok_or(SolverError::TooFewGuesses)?.0
            }
        })
    }

    /// The games from `node`, when `guess` is played there. `path` has the guesses before it, if
    /// games are kept.
    fn play(
        &self,
        node: Node,
        guess: Packed,
        path: Option<&[Code]>,
        share: ProgressShare,
    ) -> Result<Games, SolverError> {
        let path = path.map(|earlier| [earlier, &[self.space.scorer.unpack(guess)]].concat());
        let split = self.space.split(node.set, guess);
        let symmetry = node.symmetry.after(guess);
        let solve = |set: &[Packed]| {
            let child = Node { set, symmetry: &symmetry, guesses: node.guesses.saturating_sub(1) };
            let share = share.portion(set.len(), node.set.len());
            let searching = matches!(self.picker, Picker::Search(_));
            if set.len() == 1 && !searching && path.is_none() {
                return Ok(Games { histogram: vec![1], games: Vec::new() });
            }
            let guess = self.pick(child, share.portion(searching.into(), 1))?;
            self.play(child, guess, path.as_deref(), share)
        };
        let parts: Result<Vec<_>, _> = if self.control.running_threads() > 1
            && node.set.len() >= WORTH_SHARING
        {
            split.parts().collect::<Vec<_>>().into_par_iter().with_max_len(1).map(solve).collect()
        } else {
            split.parts().map(solve).collect()
        };
        let mut histogram = vec![usize::from(split.has_win())];
        let mut games = if split.has_win() { Vec::from_iter(path) } else { Vec::new() };
        for Games { histogram: later, games: later_games } in parts? {
            games.extend(later_games);
            histogram.resize(histogram.len().max(later.len() + 1), 0);
            histogram[1..].iter_mut().zip(later).for_each(|(sum, games)| *sum += games);
        }
        Ok(Games { histogram, games })
    }
}
