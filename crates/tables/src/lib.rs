//! The solved game: index, file format and probe. It solves nothing, and reads only through [`Storage`].
//!
//! ```
//! use merels_rules::Position;
//! use merels_tables::{Tables, Value};
//!
//! # let folder = "../released/samples/tables";
//! // A folder that `merels solve --out FOLDER` has filled.
//! let tables = Tables::open(folder)?;
//! let position: Position = "WW..W.../BB..B.../........ w 0 0 0".parse()?;
//!
//! let probe = tables.probe(&position)?;
//! assert_eq!((probe.value, probe.distance), (Value::Win, Some(1)));
//! let best = tables.best(&position, 0)?.expect("the game is not over");
//! assert_eq!(best.to.name(), "g7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To read the code, follow a probe: `lookup` turns a question into stored positions, `id` names their
//! table, `panels` finds their stretch, `file` reads it, and `values` or `distances` decodes it with a `model`.

mod cache;
mod canvas;
mod coder;
mod distances;
mod error;
mod features;
mod file;
mod format;
mod geometry;
mod id;
mod lookup;
mod manifest;
mod model;
mod panels;
mod perfect;
mod released;
mod squares;
mod storage;
mod tables;
mod value;
mod values;
mod version;
mod weights;

pub use error::TableError;
pub use format::Summary;
pub use released::Key;
pub use storage::{Folder, ReadError, Storage};
pub use tables::Tables;
pub use value::{Probe, Value};

/// Whether a folder of tables for Nine Men's Morris can hold a file of this name. A server gives out these and no
/// others.
///
/// ```
/// assert!(merels_tables::is_table_file("18-4-3.values"));
/// assert!(!merels_tables::is_table_file("../merels.db"));
/// ```
pub fn is_table_file(name: &str) -> bool {
    let digits = |at: std::ops::Range<usize>| name.get(at)?.parse().ok();
    let key = || Some(Key { turn: digits(0..2)?, mover: digits(3..4)?, opponent: digits(5..6)? });
    let id = key().filter(|key| key.exists()).map(id::TableId::from);
    name == manifest::MANIFEST || id.is_some_and(|id| format::Kind::of(id).iter().any(|kind| kind.file(id) == name))
}

/// What the solver shares with the reader. It is no part of the stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::canvas::{Canvas, NARROW, WIDE, each_column};
    pub use crate::coder::{Answer, EVEN, LARGEST_LOGIT, YES, chance, encode, last_byte};
    pub use crate::distances::{DISTANCE_QUESTIONS, code_distances};
    pub use crate::format::{Kind, join_stretches, write_table};
    pub use crate::geometry::*;
    pub use crate::id::{Change, Material, TableId};
    pub use crate::lookup::Lookup;
    pub use crate::manifest::{MANIFEST, Manifest, SOLVABLE, solved_rules};
    pub use crate::model::{CONTEXTS, Channel, Contexts, Model, RowContexts, VALUES};
    pub use crate::panels::{PARENTS, Panel, Panels, SIDE};
    pub use crate::squares::*;
    pub use crate::values::{VALUE_QUESTIONS, code_values};
    pub use crate::version::Version;
}
