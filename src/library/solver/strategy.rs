//! This module plays a strategy against every code that fits a position.

use rayon::prelude::*;

use super::control::ProgressShare;
use super::measure::{self, Measure};
use super::optimal::{Halt, NO_LIMIT, Node, Search, Wanted};
use super::packed::Packed;
use super::space::Space;
use super::{Control, Position, SolverError, greedy};
use crate::library::engine::Code;

/// A set with fewer codes than this is not worth sharing between threads.
const WORTH_SHARING: usize = 200;

// Programs may cast this to a number, so no variant can hold data.
/// A strategy is a way to choose each guess.
///
/// The four strategies that look one guess ahead break ties toward a guess that could be the
/// secret, and then toward the lowest code. In hard mode every strategy chooses among the codes
/// that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// This strategy plays the first code that fits.
    Simple,
    /// This strategy plays the guess that leaves the fewest codes in the worst case.
    Knuth,
    /// This strategy plays the guess whose feedback gives the most information.
    Entropy,
    /// This strategy plays the guess that leaves the fewest codes on average.
    Expected,
    /// This strategy plays the guess that can get the most kinds of feedback.
    Parts,
    /// This strategy searches for the least total of guesses that keeps every game within the
    /// board's guess limit.
    Optimal,
    /// This strategy searches as `Optimal` does, but on each large set it tries only
    /// [a few](Control::with_beam_width) guesses that look best. It can handle boards that are too
    /// large for the exact search, and it ignores the guess limit.
    Beam,
}

/// An evaluation tells how a strategy does against every code that fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The strategy starts with this guess.
    pub opener: Code,
    /// The entries count the games that the strategy wins with its first guess, with its second,
    /// and so on.
    pub histogram: Vec<usize>,
    /// [`Position::play_out`] fills this list with each game's guesses, the last of which is the
    /// secret. The games are sorted by their secrets. [`Position::evaluate`] leaves the list empty.
    pub games: Vec<Vec<Code>>,
}

impl Evaluation {
    /// Returns the number of guesses used, summed over all games.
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

    /// Does the same as [`evaluate`](Self::evaluate), and also keeps the guesses of every game.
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

    /// Returns the guess that `strategy` plays in this position.
    pub fn pick(&self, strategy: Strategy, control: &Control) -> Result<Code, SolverError> {
        let guess =
            self.with_tree(&Space::new(self.rules()), strategy, control, |tree, root| {
                tree.pick(root, control.share(true))
            })?;
        Ok(self.scorer.unpack(guess))
    }

    /// Does the same as [`evaluate`](Self::evaluate), in a `space` that the caller provides.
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

    /// Sets up a tree for `strategy`, and calls `work` with the tree and its root. The work runs on
    /// as many threads as `control` allows, or on the calling thread if no more will start.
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

/// A picker holds what a strategy needs to choose its next guess.
enum Picker<'a> {
    First,
    Greedy(Measure<'a>),
    Search(Search<'a>),
}

/// These results cover the games played from one node. The fields mean the same as in
/// [`Evaluation`], except that the histogram counts guesses from that node on.
struct Games {
    histogram: Vec<usize>,
    games: Vec<Vec<Code>>,
}

/// A tree follows a strategy through every feedback that its guesses can get.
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

    /// Plays `guess` at `node`, follows the strategy from there, and returns the resulting games.
    /// `path` holds the guesses before `guess`, or is `None` if games are not being kept.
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
