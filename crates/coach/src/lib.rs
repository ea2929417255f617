//! Hints, review, reasons for mistakes, and puzzles. It asks the tables or Master through [`Judge`], and does no I/O of its own.
//!
//! ```
//! use merels_coach::{Reason, hint};
//! use merels_rules::{Game, Rules};
//!
//! let game = Game::from_position("WW....../.B.B..../........ w 7 7 0".parse()?, Rules::RANKED);
//! let hint = hint(None, &game, 1)?.expect("the game goes on");
//! assert_eq!((hint.turn.to.name(), hint.reason), ("g7", Reason::ClosesMill));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adapted;
mod ending;
mod hint;
mod judge;
mod pack;
mod puzzle;
mod reason;
mod review;
mod situation;
mod tactics;
mod why;

pub use adapted::AdaptedTables;
#[doc(hidden)]
pub use ending::{Endings, Response, Slip};
pub use hint::{Hint, hint};
pub use judge::{Assessment, Estimator, Judge, JudgeError, QuickEstimator, move_values};
pub use merels_tables::Value;
#[doc(hidden)]
pub use pack::{Files, PackError, open_pack, write_pack};
pub use puzzle::{Aim, Answer, Attempt, Goal, Progress, Puzzle, PuzzleFileError, Puzzles, Rating, Theme};
pub use reason::{Reason, threats};
pub use review::{Review, TurnReview, Verdict};
pub use why::{Claim, Explanation, Fact, contrast, find_slip, free_moves, free_moves_in, merit, piece_lead};
