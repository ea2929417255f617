//! Puzzles: a position, and every move that keeps its value at each step. Solving one needs no tables.

mod aim;
mod attempt;
mod file;
mod rating;

pub use aim::Aim;
pub use attempt::{Attempt, Progress};
pub use file::PuzzleFileError;
use merels_engine::Random;
use merels_rules::{Move, Position, Rules};
pub use rating::Rating;
use std::ops::RangeInclusive;

/// The ratings that the daily puzzle is drawn from: a challenge for most, and hopeless for few.
const DAILY: RangeInclusive<u16> = 1000..=1800;
/// The next puzzle is one of this many that lie nearest to the player's rating.
const NEAREST: usize = 30;

/// What the player to move must reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Keep a forced win, up to the removal or block that shows it.
    Win,
    /// Find a move that does not lose.
    Hold,
}

/// What a puzzle is about. The file stores a theme by its place in [`Theme::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Theme {
    /// The solver begins with a piece in hand.
    Placing,
    /// Both players begin by sliding.
    Moving,
    /// One player or both begin by flying.
    Flying,
    /// A move threatens mills on two points.
    DoubleThreat,
    /// A move closes one mill and opens another.
    SwingingMill,
    /// A move leaves a mill, to close it again.
    OpenMill,
    /// The opponent is left with one move or none.
    Blockade,
    /// The solver lets a piece be removed.
    Sacrifice,
    /// It matters which piece is removed.
    RightRemoval,
    /// The first move neither closes, stops nor threatens a mill.
    QuietMove,
    /// A move takes the point of an opposing mill.
    StopMill,
    /// A mill can be closed at once, and should not be.
    DeclineMill,
    /// The solution ends the game.
    Finish,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Theme] = &[
        Theme::Placing,
        Theme::Moving,
        Theme::Flying,
        Theme::DoubleThreat,
        Theme::SwingingMill,
        Theme::OpenMill,
        Theme::Blockade,
        Theme::Sacrifice,
        Theme::RightRemoval,
        Theme::QuietMove,
        Theme::StopMill,
        Theme::DeclineMill,
        Theme::Finish,
    ];

    /// A stable name, such as `double-threat`, to look up a translation by.
    pub const fn code(self) -> &'static str {
        match self {
            Theme::Placing => "placing",
            Theme::Moving => "moving",
            Theme::Flying => "flying",
            Theme::DoubleThreat => "double-threat",
            Theme::SwingingMill => "swinging-mill",
            Theme::OpenMill => "open-mill",
            Theme::Blockade => "blockade",
            Theme::Sacrifice => "sacrifice",
            Theme::RightRemoval => "right-removal",
            Theme::QuietMove => "quiet-move",
            Theme::StopMill => "stop-mill",
            Theme::DeclineMill => "decline-mill",
            Theme::Finish => "finish",
        }
    }
}

/// A move that keeps the value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The move.
    pub turn: Move,
    /// The opponent's reply and the answers to that, or `None` if the move solves the puzzle.
    pub then: Option<(Move, Vec<Answer>)>,
}

/// A position with a short solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is to move.
    pub position: Position,
    /// What to reach.
    pub goal: Goal,
    /// The difficulty, on the scale of [`Rating`].
    pub rating: u16,
    /// In the order of [`Theme::ALL`]; the first is the phase.
    pub themes: Vec<Theme>,
    /// Every move that keeps the value. The first of each list is the one shown as the solution.
    pub answers: Vec<Answer>,
}

impl Puzzle {
    /// The rules that puzzles are played under.
    pub const RULES: Rules = Rules::RANKED;

    /// A name that is the same in every release, and for mirrored, rotated or colour-swapped positions.
    pub fn id(&self) -> u32 {
        let (image, _) = self.position.canonical();
        let key = u64::from(image.mover().bits()) | u64::from(image.opponent().bits()) << 24;
        // The placements made tell both hands, except in Lasker Morris.
        let own_hand = if image.variant().moves_while_placing() { image.hand(image.side()) } else { 0 };
        let stage = image.placed() | own_hand << 5 | (image.variant() as u32) << 9;
        let mixed = (key | u64::from(stage) << 48).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
    }

    /// The solution, with the opponent's replies.
    pub fn solution(&self) -> Vec<Move> {
        main_line(&self.answers)
    }

    /// The solver's turns in the solution.
    pub fn turns(&self) -> usize {
        self.solution().len().div_ceil(2)
    }
}

fn main_line(mut answers: &[Answer]) -> Vec<Move> {
    let mut line = Vec::new();
    while let Some(answer) = answers.first() {
        line.push(answer.turn);
        let Some((reply, next)) = &answer.then else { break };
        line.push(*reply);
        answers = next;
    }
    line
}

/// A collection of puzzles, such as `data/puzzles.bin`. It derefs to a slice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzles(Vec<Puzzle>);

impl From<Vec<Puzzle>> for Puzzles {
    fn from(puzzles: Vec<Puzzle>) -> Puzzles {
        Puzzles(puzzles)
    }
}

impl std::ops::Deref for Puzzles {
    type Target = [Puzzle];

    fn deref(&self) -> &[Puzzle] {
        &self.0
    }
}

impl Puzzles {
    /// The puzzle with this [`Puzzle::id`].
    pub fn by_id(&self, id: u32) -> Option<&Puzzle> {
        self.iter().find(|puzzle| puzzle.id() == id)
    }

    /// The puzzle of a day, counted from 1 January 1970. None comes again until all of middling rating have come.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        let mut pool: Vec<&Puzzle> = self.iter().filter(|puzzle| DAILY.contains(&puzzle.rating)).collect();
        if pool.is_empty() {
            pool.extend(self.iter());
        }
        pool.get((day as usize).checked_rem(pool.len())?).copied()
    }

    /// A puzzle near a player's rating, chosen by the seed, or `None` if `skip` holds for all.
    pub fn next(&self, rating: f64, seed: u64, skip: impl Fn(&Puzzle) -> bool) -> Option<&Puzzle> {
        let mut open: Vec<&Puzzle> = self.iter().filter(|puzzle| !skip(puzzle)).collect();
        open.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating as u16));
        open.truncate(NEAREST);
        Random::new(seed).shuffle(&mut open);
        open.first().copied()
    }
}
