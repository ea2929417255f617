//! Grades a game, one turn at a time.

use crate::why::explain;
use crate::{Assessment, Explanation, Judge, JudgeError, Value, find_slip, move_values};
use merels_rules::{Game, Move, Rules, Side};
use std::collections::HashMap;

/// An estimated turn is a blunder, or doubtful, from this [`TurnReview::risk`]. `merels-miner calibrate` compares values.
const BLUNDER: f32 = 0.4;
const DOUBTFUL: f32 = 0.2;
/// A judge is shown at least this many earlier turns, and seldom more than twice as many. Each step copies them and
/// looks through them, so the whole past would make a long game's review quadratic.
const REMEMBERED: usize = 128;

/// How good a turn was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No other move was legal.
    Forced,
    /// No move was better.
    Best,
    /// It kept the result, though another move was quicker, more stubborn or safer.
    Good,
    /// It may have thrown something away. Only an estimate says this.
    Doubtful,
    /// It threw away a win or a draw.
    Blunder,
}

impl Verdict {
    /// `forced`, `best`, `good`, `doubtful` or `blunder`.
    pub const fn code(self) -> &'static str {
        match self {
            Verdict::Forced => "forced",
            Verdict::Best => "best",
            Verdict::Good => "good",
            Verdict::Doubtful => "doubtful",
            Verdict::Blunder => "blunder",
        }
    }
}

/// The grade of one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurnReview {
    /// The turn, from 1, counting both players' turns.
    pub number: usize,
    /// Who played it.
    pub side: Side,
    /// The move that was played.
    pub played: Move,
    /// The best move, which is `played` if none was better.
    pub best: Move,
    /// The grade. It is proved if `before` is exact.
    pub verdict: Verdict,
    /// The position before the move, for `side`.
    pub before: Assessment,
    /// The position after the move, for `side`.
    pub after: Assessment,
    /// The chance that the move threw away a win or a draw: 0 or 1 if exact.
    pub risk: f32,
}

impl TurnReview {
    /// The graph's value after this turn: from -1 (Black wins) to 1 (White wins).
    pub fn white_score(&self) -> f32 {
        if self.side == Side::White { self.after } else { self.after.reversed() }.score()
    }

    /// What a blunder threw away: [`Value::Win`] or [`Value::Draw`].
    pub fn thrown_away(&self) -> Option<Value> {
        let (win, draw) = losses(self.before, self.after);
        (self.verdict == Verdict::Blunder).then_some(if win >= draw.min(BLUNDER) { Value::Win } else { Value::Draw })
    }

    /// Why the turn was a mistake: always for a blunder or a doubtful turn, and for any other that gave away or
    /// missed a mill, unless that was the best way to play a game that was not lost.
    ///
    /// `game` is what [`Review::game`] gave before this turn was graded.
    pub fn why(&self, judge: &dyn Judge, game: &Game) -> Result<Option<Explanation>, JudgeError> {
        match self.verdict {
            Verdict::Blunder | Verdict::Doubtful => explain(judge, game, self).map(Some),
            Verdict::Best if self.before.value() != Value::Loss => Ok(None),
            _ => find_slip(Some(judge), game, self.played),
        }
    }
}

/// How much the chance of a win fell, and how much the chance of at least a draw.
fn losses(before: Assessment, after: Assessment) -> (f32, f32) {
    let ([loss_before, _, win_before], [loss_after, _, win_after]) = (before.chances(), after.chances());
    (win_before - win_after, loss_after - loss_before)
}

/// A review in progress. To cancel it, stop calling [`Review::step`].
#[derive(Clone, Debug)]
pub struct Review {
    moves: Vec<Move>,
    /// How many of them have been graded.
    done: usize,
    /// The last of those.
    graded: Game,
    /// The values of the next turn's moves, if the last step looked ahead.
    ahead: Option<Vec<(Move, Assessment)>>,
}

impl Review {
    /// Begins a review under the game's rules. If play went on after a draw by repetition, repetitions are not counted.
    pub fn new(game: &Game) -> Review {
        let start = Game::from_position(game.positions()[0], game.rules());
        let rules = if plays_past_repetition(game) { game.rules().without_repetitions() } else { game.rules() };
        Review { moves: game.moves().to_vec(), done: 0, graded: start.judged_by(rules), ahead: None }
    }

    /// The turns that are still to be graded.
    pub fn remaining(&self) -> usize {
        self.moves.len() - self.done
    }

    /// The game before the next turn to be graded. That of a long game begins at a later position.
    pub fn game(&self) -> &Game {
        &self.graded
    }

    /// Grades the next turn, or gives `None` after the last. After an error, the same call can be made again.
    pub fn step(&mut self, judge: &dyn Judge) -> Result<Option<TurnReview>, JudgeError> {
        let done = self.done;
        let Some(&played) = self.moves.get(done) else { return Ok(None) };
        let values = self.ahead.clone().map_or_else(|| move_values(judge, &self.graded), Ok)?;
        // A record may go on after a draw by the quiet limit, when there is nothing left to lose.
        let (best, before) = values.first().copied().unwrap_or((played, Assessment::DRAW));
        let own = values.iter().find(|(turn, _)| *turn == played).map_or(before, |&(_, worth)| worth);
        let next = continued(self.graded.clone(), played);
        // An estimate of the next position sees further than the share of a search that this move had.
        let ahead = if own.is_exact() { None } else { Some(move_values(judge, &next)?) };
        let after = ahead.as_ref().and_then(|replies| replies.first()).map_or(own, |(_, worth)| worth.reversed());
        let (win, draw) = losses(before, after);
        let is_best = own.compare(before).is_eq();
        let risk = if is_best { 0.0 } else { win.max(draw).max(0.0) };
        let verdict = match risk {
            _ if values.len() == 1 => Verdict::Forced,
            _ if is_best => Verdict::Best,
            BLUNDER.. => Verdict::Blunder,
            DOUBTFUL.. => Verdict::Doubtful,
            _ => Verdict::Good,
        };
        let best = if is_best { played } else { best };
        let side = self.graded.position().side();
        (self.done, self.graded, self.ahead) = (done + 1, shortened(next), ahead);
        Ok(Some(TurnReview { number: done + 1, side, played, best, verdict, before, after, risk }))
    }
}

/// The game with one more turn, even if it was drawn.
fn continued(game: Game, turn: Move) -> Game {
    let rules = game.rules();
    let mut game = game.judged_by(Rules::ENDLESS);
    game.play(turn);
    game.judged_by(rules)
}

fn plays_past_repetition(game: &Game) -> bool {
    let Some(limit) = game.rules().repetitions() else { return false };
    let mut occurrences = HashMap::new();
    game.positions()[..game.moves().len()].iter().any(|position| {
        let count = occurrences.entry(position.key()).or_insert(0);
        *count += 1;
        *count >= limit
    })
}

/// The game without its distant past. Positions that could still be repeated into a draw are kept.
fn shortened(game: Game) -> Game {
    let (rules, turns) = (game.rules(), game.moves().len());
    let can_repeat = rules.repetitions().is_some() && game.position().outcome(rules).is_none();
    let kept = REMEMBERED.max(if can_repeat { game.position().quiet() as usize } else { 0 });
    if turns / 2 < kept {
        return game;
    }
    let start = Game::from_position(game.positions()[turns - kept], rules);
    game.moves()[turns - kept..].iter().fold(start, |game, &turn| continued(game, turn))
}
