//! What each legal move is worth, by the tables or by Master.

use merels_master::{Budget, Chances, Master, Scored};
use merels_rules::{Game, Move, Outcome, Rules, Variant};
use merels_tables::{Probe, Storage, TableError, Tables, Value};
use std::cmp::Ordering;

/// What a move or a position is worth to one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Assessment {
    /// Proved, by the tables or by the end of the game.
    Exact {
        /// The result with best play.
        value: Value,
        /// Where the game is decided and placing is over: the turns until the next removal or the block.
        distance: Option<u32>,
    },
    /// The chances for each result with best play, by Master or by tables for other rules. They add up to 1.
    Estimate {
        /// The chance of a win.
        win: f32,
        /// The chance of a draw.
        draw: f32,
        /// The chance of a loss.
        loss: f32,
    },
}

impl Assessment {
    pub(crate) const DRAW: Assessment = Assessment::Exact { value: Value::Draw, distance: None };

    /// Whether it is proved.
    pub fn is_exact(self) -> bool {
        matches!(self, Assessment::Exact { .. })
    }

    /// The chances of a loss, a draw and a win.
    pub(crate) fn chances(self) -> [f32; 3] {
        match self {
            Assessment::Exact { value, .. } => {
                [Value::Loss, Value::Draw, Value::Win].map(|each| f32::from(each == value))
            }
            Assessment::Estimate { win, draw, loss } => [loss, draw, win],
        }
    }

    /// From -1 (lost) to 1 (won).
    pub fn score(self) -> f32 {
        let [loss, _, win] = self.chances();
        win - loss
    }

    /// The proved result, or the likeliest.
    pub fn value(self) -> Value {
        match self.chances() {
            [loss, draw, win] if win > draw.max(loss) => Value::Win,
            [loss, draw, _] if loss > draw => Value::Loss,
            _ => Value::Draw,
        }
    }

    /// The same for the other player.
    #[must_use]
    pub fn reversed(self) -> Assessment {
        match self {
            Assessment::Exact { value, distance } => Assessment::Exact { value: -value, distance },
            Assessment::Estimate { win, draw, loss } => Assessment::Estimate { win: loss, draw, loss: win },
        }
    }

    /// Greater is better. Among proved results, a near win and a far loss are the better ones. Estimates
    /// that round to the same fiftieth are equal, which leaves them in the order that their judge prefers.
    pub(crate) fn compare(self, other: Assessment) -> Ordering {
        let steps = |worth: Assessment| (worth.score() * 50.0).round() as i32;
        match (self.probe(), other.probe()) {
            (Some(own), Some(other)) => own.merit().cmp(&other.merit()),
            _ => steps(self).cmp(&steps(other)),
        }
    }

    fn probe(self) -> Option<Probe> {
        let Assessment::Exact { value, distance } = self else { return None };
        Some(Probe { value, distance })
    }
}

/// Why a judge gives no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// A table could not be read. Nothing has changed, so the call can be repeated.
    #[error(transparent)]
    Table(#[from] TableError),
    /// The game has another flying or quiet-limit setting than the tables, which were solved with these rules.
    #[error("the tables were solved with {0}, which are not this game's rules")]
    OtherRules(Rules),
    /// The game is this one, which the judge does not know.
    #[error("{} cannot be judged: this Master or these tables are for another game", .0.title())]
    OtherVariant(Variant),
}

/// Refuses a game that needs another Master's data.
fn admit(master: &Master, game: &Game) -> Result<(), JudgeError> {
    if master.plays(game.variant()) { Ok(()) } else { Err(JudgeError::OtherVariant(game.variant())) }
}

/// A source of values: [`Tables`], [`Master`], or an [`Estimator`].
pub trait Judge {
    /// Every legal move of a game that is not over, with its worth to the player who makes it. Of moves that are
    /// worth the same, the earlier is preferred.
    fn assess(&self, game: &Game) -> Result<Vec<(Move, Assessment)>, JudgeError>;
}

impl<S: Storage> Judge for Tables<S> {
    fn assess(&self, game: &Game) -> Result<Vec<(Move, Assessment)>, JudgeError> {
        // The tables themselves refuse a position of another game than theirs.
        if !self.is_for(self.variant(), game.rules()) {
            return Err(JudgeError::OtherRules(self.rules()));
        }
        let exact = |(turn, Probe { value, distance })| (turn, Assessment::Exact { value, distance });
        Ok(self.moves(game.position())?.into_iter().map(exact).collect())
    }
}

/// Master with a chosen effort. [`Master`] alone, as a judge, spends [`Estimator::NODES`].
#[derive(Clone, Copy)]
pub struct Estimator<'a> {
    /// The engine.
    pub master: &'a Master,
    /// About the nodes for one position of the placing phase, over all its moves. Later ones get a quarter. A position
    /// whose value stays in doubt gets up to fifteen times as many more, and at most 240,000.
    pub nodes: u64,
}

impl Estimator<'_> {
    /// The usual effort.
    pub const NODES: u64 = 16_000;
}

/// Master with one short search, for each turn of an explanation's lines. There can be sixty of those, and a cheap
/// phone must get through them in a few seconds.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct QuickEstimator<'a>(pub &'a Master);

impl Judge for QuickEstimator<'_> {
    fn assess(&self, game: &Game) -> Result<Vec<(Move, Assessment)>, JudgeError> {
        const NODES: u64 = 1500;
        admit(self.0, game)?;
        Ok(self.0.analyse(game, Budget::nodes(NODES)).into_iter().map(estimate).collect())
    }
}

impl Judge for Estimator<'_> {
    fn assess(&self, game: &Game) -> Result<Vec<(Move, Assessment)>, JudgeError> {
        const MOST_IN_DOUBT: u64 = 240_000;
        admit(self.master, game)?;
        let for_all_moves = if game.position().is_placing() { self.nodes } else { self.nodes / 4 };
        let in_doubt = self.nodes.saturating_mul(15).min(MOST_IN_DOUBT);
        Ok(self.master.appraise(game, Budget::nodes(for_all_moves), in_doubt).into_iter().map(estimate).collect())
    }
}

fn estimate(Scored { turn, chances: Chances { win, draw, loss }, .. }: Scored) -> (Move, Assessment) {
    (turn, Assessment::Estimate { win, draw, loss })
}

impl Judge for Master {
    fn assess(&self, game: &Game) -> Result<Vec<(Move, Assessment)>, JudgeError> {
        Estimator { master: self, nodes: Estimator::NODES }.assess(game)
    }
}

/// Every legal move with its worth to the player who makes it, best first; none once the game is over.
pub fn move_values(judge: &dyn Judge, game: &Game) -> Result<Vec<(Move, Assessment)>, JudgeError> {
    if game.outcome().is_some() {
        return Ok(Vec::new());
    }
    let mut moves = judge.assess(game)?;
    // The tables see one position, so they cannot know that a move repeats an earlier one.
    if game.rules().repetitions().is_some() {
        let mut ahead = game.clone();
        for (turn, assessment) in moves.iter_mut().filter(|(_, assessment)| assessment.is_exact()) {
            if ahead.try_play(*turn).is_ok() {
                if let Some(Outcome { winner: None, .. }) = ahead.outcome() {
                    *assessment = Assessment::DRAW;
                }
                ahead.undo();
            }
        }
    }
    moves.sort_by(|(_, first), (_, second)| second.compare(*first));
    Ok(moves)
}
