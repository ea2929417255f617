//! Every rung of the ladder and the solved game, asked in one way.

use crate::ArenaError;
use merels_engine::{Engine, Rung, Score};
use merels_master::{Budget, Chances, Master};
use merels_rules::{Game, Move, Variant};
use merels_tables::{TableError, Tables, Value};
use std::cmp::Reverse;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The estimate that stands for a sure win whose length is not known.
pub(crate) const SURE_WIN: i32 = 1000;

/// One of our computer opponents, with what it needs to play.
///
/// ```
/// use merels_arena::{Limits, Opponent};
/// use merels_rules::{Game, Rules};
///
/// let opponent = Opponent::named("7", None).expect("the ladder has a seventh rung");
/// let answer = opponent.think(&Game::new(Rules::RANKED), 1, Limits::default())?;
/// assert!(answer.is_some());
/// # Ok::<(), merels_arena::ArenaError>(())
/// ```
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Opponent<'a> {
    /// A rung of the ladder, up to Master.
    Rung(Rung),
    /// The solved game.
    Perfect(&'a Tables),
}

/// When Master stops thinking: at whichever comes first. The other levels have a fixed amount of work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits<'a> {
    /// The time for one turn.
    pub time: Option<Duration>,
    /// The positions for one turn.
    pub nodes: Option<u64>,
    /// A flag that another thread may raise.
    pub stop: Option<&'a AtomicBool>,
}

/// A level's move and the work behind it.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    /// The move.
    pub turn: Move,
    /// What the level expects of it. Master's and Perfect's estimates run from -1000 (lost) to 1000 (won).
    pub score: Score,
    /// The turns that it looked ahead.
    pub depth: u32,
    /// The positions that it visited.
    pub nodes: u64,
}

impl<'a> Opponent<'a> {
    /// The top of the ladder.
    pub const MASTER: Opponent<'a> = Opponent::Rung(Rung::MASTER);

    /// Everything that [`Opponent::named`] knows: the five names, and then the rungs' numbers.
    pub fn names() -> impl Iterator<Item = String> {
        let names = Rung::all().filter_map(Rung::name).chain(["perfect"]).map(str::to_owned);
        names.chain(Rung::all().map(|rung| rung.number().to_string()))
    }

    /// The opponent of this number, or of this name in any letter case. `None` for other text, and
    /// for `perfect` without tables.
    pub fn named(name: &str, tables: Option<&'a Tables>) -> Option<Opponent<'a>> {
        if name.eq_ignore_ascii_case("perfect") {
            return tables.map(Opponent::Perfect);
        }
        name.parse().ok().map(Opponent::Rung)
    }

    /// The strongest opponent for a game that needs no tables.
    pub fn strongest(variant: Variant) -> Opponent<'a> {
        let plays = |opponent: &Opponent| opponent.check_plays(variant).is_ok();
        Rung::all().map(Opponent::Rung).rfind(plays).expect("the rungs up to Expert play every game")
    }

    /// Says why it cannot play a game: not every game has the top rungs, and tables hold one game.
    pub fn check_plays(self, variant: Variant) -> Result<(), ArenaError> {
        match self {
            Opponent::Rung(rung) if !rung.plays(variant) => Err(ArenaError::AboveExpert(rung, variant)),
            Opponent::Perfect(tables) if variant != tables.variant() => {
                Err(TableError::OtherVariant { solved: tables.variant(), asked: variant }.into())
            }
            _ => Ok(()),
        }
    }

    /// Its move, or `None` if the game is over.
    pub fn think(self, game: &Game, seed: u64, limits: Limits) -> Result<Option<Answer>, ArenaError> {
        self.check_plays(game.variant())?;
        match self {
            _ if game.outcome().is_some() => Ok(None),
            Opponent::Rung(Rung::MASTER) => {
                let choice =
                    Master::embedded_for(game.variant()).and_then(|master| master.best(game, seed, limits.budget()));
                Ok(choice.map(|choice| Answer {
                    turn: choice.turn,
                    score: estimate(choice.chances),
                    depth: choice.depth,
                    nodes: choice.nodes,
                }))
            }
            Opponent::Rung(rung) => Ok(Engine::CURRENT.think_as(rung, seed, game).map(|thought| Answer {
                turn: thought.turn,
                score: thought.score,
                depth: thought.depth,
                nodes: thought.nodes.into(),
            })),
            Opponent::Perfect(tables) => {
                let score = Score::Estimate(SURE_WIN * worth(tables.value(game.position())?));
                Ok(tables.best(game.position(), seed)?.map(|turn| Answer { turn, score, depth: 1, nodes: 1 }))
            }
        }
    }

    /// Scores some legal turns, each by the reply that it would make itself, and returns them best
    /// first. The limits are shared out among the turns.
    pub(crate) fn rank(
        self,
        turns: &[Move],
        game: &Game,
        seed: u64,
        limits: Limits,
    ) -> Result<Vec<Answer>, ArenaError> {
        let mut answers = Vec::new();
        for &turn in turns {
            let mut after = game.clone();
            after.play(turn);
            let is_won = after.outcome().is_some_and(|outcome| outcome.winner.is_some());
            answers.push(match self.think(&after, seed, limits.divided(turns.len() as u32))? {
                Some(reply) => Answer { turn, score: before_the_turn(reply.score), depth: reply.depth + 1, ..reply },
                None if is_won => Answer { turn, score: Score::Win(1), depth: 1, nodes: 1 },
                None => Answer { turn, score: Score::Estimate(0), depth: 1, nodes: 1 },
            });
        }
        answers.sort_by_key(|answer| Reverse(merit(answer.score)));
        Ok(answers)
    }
}

/// Writes its name if it has one, and otherwise its number.
impl fmt::Display for Opponent<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Rung(rung) => rung.fmt(f),
            Opponent::Perfect(_) => f.pad("perfect"),
        }
    }
}

impl<'a> Limits<'a> {
    fn budget(self) -> Budget<'a> {
        let start = Instant::now();
        let is_late = move || self.time.is_some_and(|time| start.elapsed() >= time);
        let is_stopped = move || self.stop.is_some_and(|flag| flag.load(Ordering::Relaxed));
        Budget::until(move || is_late() || is_stopped()).at_most(self.nodes.unwrap_or(u64::MAX))
    }

    fn divided(self, parts: u32) -> Limits<'a> {
        let time = self.time.map(|time| time / parts);
        Limits { time, nodes: self.nodes.map(|nodes| nodes / u64::from(parts)), ..self }
    }

    /// So many positions, and no other limit.
    pub(crate) fn of_nodes(nodes: u64) -> Limits<'a> {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }
}

fn estimate(chances: Chances) -> Score {
    Score::Estimate((chances.balance() * SURE_WIN as f32) as i32)
}

/// The opponent's score as the player sees it who moved one turn earlier.
fn before_the_turn(score: Score) -> Score {
    match score {
        Score::Win(turns) => Score::Loss(turns + 1),
        Score::Loss(turns) => Score::Win(turns + 1),
        Score::Estimate(estimate) => Score::Estimate(-estimate),
    }
}

/// A number by which scores compare: a quick win is best, and a quick loss worst.
fn merit(score: Score) -> i32 {
    match score {
        Score::Win(turns) => i32::MAX - turns as i32,
        Score::Loss(turns) => i32::MIN + turns as i32,
        Score::Estimate(estimate) => estimate,
    }
}

/// 1 for a win, 0 for a draw and -1 for a loss.
pub(crate) fn worth(value: Value) -> i32 {
    match value {
        Value::Win => 1,
        Value::Draw => 0,
        Value::Loss => -1,
    }
}
