//! Master: a network trained on the solved game, a best-first search, an exact book and the smallest tables.
//! Each game has its own data, which [`Master::data_name`] names. It touches no file, and no clock unless asked to.
//!
//! ```
//! use merels_master::{Budget, Master};
//! use merels_rules::{Game, Rules};
//!
//! let master = Master::from_bytes(&std::fs::read("../../data/master.bin")?)?;
//! let mut game = Game::new(Rules::RANKED);
//! for turn in ["a7", "d2", "d7"] {
//!     game.try_play(turn.parse()?)?;
//! }
//!
//! // Black has to block the top line.
//! let seed = 7;
//! let choice = master.best(&game, seed, Budget::nodes(2_000)).expect("the game is not over");
//! assert_eq!(choice.turn.to_string(), "g7");
//!
//! // Every move with its chances, best first. This early, they are exact.
//! let moves = master.analyse(&game, Budget::nodes(2_000));
//! assert!(moves.iter().all(|scored| scored.exact));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To read the code, start at `search`, which decides where to look and grows a `search::graph`. Each new
//! position gets an `estimate` from the `book`, the `endings` or the `network`.

mod board_code;
mod book;
mod budget;
mod data;
mod endings;
mod estimate;
mod inputs;
mod kernels;
mod list;
mod network;
mod odds;
#[cfg(feature = "parts")]
mod released;
mod report;
mod search;
mod subject;

use merels_rules::{Game, Position, Rules, Variant};

pub use crate::budget::Budget;
pub use crate::data::DataError;
use crate::estimate::Estimator;
pub use crate::report::{Chances, Choice, Scored};
use crate::search::Search;
use crate::subject::Subject;

/// The parts of the data, for the program that makes it. They change with the data's format.
#[cfg(feature = "parts")]
pub mod parts {
    pub use crate::board_code::BoardCode;
    pub use crate::book::{Book, Class};
    pub use crate::data::Data;
    pub use crate::endings::Decisive;
    pub use crate::inputs::{ACTIVE_ROWS, Inputs};
    pub use crate::list::List;
    pub use crate::network::*;
    pub use crate::released::*;
    pub use crate::subject::Subject;
}

/// The bytes of `data/master.bin`, for Nine Men's Morris.
#[cfg(feature = "embedded")]
pub static DATA: &[u8] = include_bytes!("../../../data/master.bin");

/// The bytes of the file that [`Master::data_name`] names.
#[cfg(feature = "embedded")]
pub fn data_for(variant: Variant) -> Option<&'static [u8]> {
    static LASKER: &[u8] = include_bytes!("../../../data/master-lasker.bin");
    static TWELVE: &[u8] = include_bytes!("../../../data/master-twelve.bin");
    Subject::needed_for(variant).map(|subject| [DATA, LASKER, TWELVE][subject as usize])
}

/// The engine. It keeps nothing between searches, so threads can share one.
pub struct Master(data::Data);

impl Master {
    /// Reads the contents of `data/master.bin`, or of another game's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Master, DataError> {
        data::Data::from_bytes(bytes).map(Master)
    }

    /// The engine for Nine Men's Morris, with the data built into this program.
    #[cfg(feature = "embedded")]
    pub fn embedded() -> &'static Master {
        Master::embedded_for(Variant::Nine).expect("Master knows Nine Men's Morris")
    }

    /// The engine for a game that Master [knows](Master::knows). Its data is built in, and read on first use.
    #[cfg(feature = "embedded")]
    pub fn embedded_for(variant: Variant) -> Option<&'static Master> {
        use std::sync::OnceLock;
        static MASTERS: [OnceLock<Master>; Subject::ALL.len()] = [const { OnceLock::new() }; _];
        let (subject, bytes) = Subject::needed_for(variant).zip(data_for(variant))?;
        Some(
            MASTERS[subject as usize].get_or_init(|| Master::from_bytes(bytes).expect("the tests read this very file")),
        )
    }

    /// The vector instructions in use: `avx2`, `neon`, `simd128` or `portable`. All give the same numbers.
    pub fn kernel() -> &'static str {
        kernels::Kernel::fastest().name
    }

    /// Whether there is data for a game. Six Men's Morris has none, as its whole solution is smaller.
    pub fn knows(variant: Variant) -> bool {
        Master::data_name(variant).is_some()
    }

    /// The file in `data/` that plays a game. Morabaraba shares that of Twelve Men's Morris.
    pub fn data_name(variant: Variant) -> Option<&'static str> {
        Subject::needed_for(variant).map(Subject::data_name)
    }

    /// Whether this engine's data is that for a game.
    pub fn plays(&self, variant: Variant) -> bool {
        Subject::needed_for(variant) == Some(self.0.subject)
    }

    /// The move to play, or `None` if the game is over or is not one that this engine [plays](Master::plays). The seed
    /// varies the choice among equally good moves.
    pub fn best(&self, game: &Game, seed: u64, budget: Budget) -> Option<Choice> {
        Some(Search::new(&self.0, game, seed)?.best(budget))
    }

    /// Every legal move with its chances, best first; none if the game is over or is not one that it plays.
    pub fn analyse(&self, game: &Game, budget: Budget) -> Vec<Scored> {
        self.appraise(game, budget, 0)
    }

    /// As [`Master::analyse`], and then up to `in_doubt` more nodes go to the best moves while their value is unclear.
    #[doc(hidden)]
    pub fn appraise(&self, game: &Game, budget: Budget, in_doubt: u64) -> Vec<Scored> {
        let Some(mut search) = Search::new(&self.0, game, 0) else { return Vec::new() };
        search.weigh_every_move(budget);
        search.settle_value(in_doubt);
        search.into_ranking()
    }

    /// The chances of the player to move, if the book holds the position. One of them is 1, unless the result hangs on
    /// a quiet limit other than that of `ranked`. It makes no search.
    #[doc(hidden)]
    pub fn book(&self, position: &Position, rules: Rules) -> Option<Chances> {
        Estimator::new(&self.0, rules).booked_chances(position)
    }
}
