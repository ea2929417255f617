//! The solver's working files: the unpacked planes that later tables are made from, and that a stopped run resumes at.
//!
//! A file is a header of 64 bytes, the half of a plane (or its distances) as it lies in memory, and a CRC-32 of both.

use crate::SolveError;
use crate::job::Solved;
use crate::layout::Layout;
use crate::plane::{Plane, fill_mirrors};
use crate::recolour::recoloured;
use merels_rules::{Rules, Variant};
use merels_tables::internal::TableId;
use rayon::prelude::*;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

pub const HEADER: usize = 64;
const PARTIAL: &str = "partial";
const MAGIC: &[u8; 16] = b"merels planes 1\n";

/// What a working file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Wins,
    Losses,
    Distances,
}

/// Whether a table's planes stay after a run that keeps planes. Lasker Morris drops those of games that are as good as
/// over, which saves a sixth of the disk. A side that flies, or soon will, can hold out against any lead.
pub fn is_kept(id: TableId, keep_planes: bool) -> bool {
    let (mover, opponent) = (id.mover.total(), id.opponent.total());
    let is_close = mover.abs_diff(opponent) <= 2;
    let is_near_flying = id.is_moving() && mover.min(opponent) <= 4;
    keep_planes && (id.variant != Variant::Lasker || is_close || is_near_flying)
}

impl Part {
    /// The parts of a table that are saved. Later tables need no distances, and those with pieces in hand, which only
    /// Lasker Morris has, would take over 100 GB.
    pub fn of(id: TableId, keep_planes: bool) -> &'static [Part] {
        &[Part::Wins, Part::Losses, Part::Distances]
            [..2 + usize::from(is_kept(id, keep_planes) && id.stores_distances() && id.is_moving())]
    }
}

/// The folder of working files for one game and one set of rules.
pub struct Work {
    dir: PathBuf,
    variant: Variant,
    rules: Rules,
}

/// Writes a file under another name and renames it, so that its own name never shows a part of it.
pub fn write_atomically(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), SolveError> {
    let partial = path.with_added_extension(PARTIAL);
    let attempt = || {
        write(&mut File::create(&partial)?)?;
        fs::rename(&partial, path)
    };
    attempt().map_err(|cause| {
        // The first error is the one to report; this only frees the space.
        let _ = fs::remove_file(&partial);
        SolveError::File { path: path.to_owned(), cause }
    })
}

impl Work {
    pub fn new(tables: &Path, variant: Variant, rules: Rules) -> Work {
        Work { dir: tables.join("planes"), variant, rules }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn path(&self, id: TableId, part: Part) -> PathBuf {
        self.dir.join(format!("{id}.{}", ["wins", "losses", "distances"][part as usize]))
    }

    pub fn header(&self, id: TableId, part: Part) -> [u8; HEADER] {
        // The numbers are in this machine's byte order, as the planes are, so another order reads as a wrong header.
        let numbers =
            [self.rules.flying().into(), self.rules.quiet_limit().unwrap_or(0), id.key().slot() as u32, part as u32];
        let mut header = [0; HEADER];
        header[..16].copy_from_slice(MAGIC);
        header[16..32].copy_from_slice(bytemuck::cast_slice(&numbers));
        // Those numbers name a table only in Nine Men's Morris.
        if id.variant != Variant::Nine {
            let name = format!("{} {id}", id.variant);
            header[32..][..name.len()].copy_from_slice(name.as_bytes());
        }
        header
    }

    /// The size of a file in bytes.
    pub fn size(layout: &Layout, part: Part) -> u64 {
        (HEADER + 4) as u64 + layout.half_tiles() as u64 * if part == Part::Distances { 64 } else { 8 }
    }

    pub fn save(&self, table: &Solved, part: Part) -> Result<(), SolveError> {
        let (id, plane) = (table.id, if part == Part::Wins { &table.wins } else { &table.losses });
        let pieces: Vec<&[u8]> = match (part, &table.distances) {
            (Part::Distances, Some(distances)) => distances.0.chunks(1 << 18).collect(),
            _ => plane
                .layout
                .middles()
                .map(|middle| bytemuck::cast_slice(&plane.tiles()[plane.layout.half(middle)]))
                .collect(),
        };
        // No sync: a file that a crash has torn fails its checksum, and is made again.
        write_atomically(&self.path(id, part), |file| {
            let (mut out, mut checksum) = (BufWriter::with_capacity(1 << 16, file), crc32fast::Hasher::new());
            let mut write = |bytes: &[u8]| {
                checksum.update(bytes);
                out.write_all(bytes)
            };
            write(&self.header(id, part))?;
            for piece in pieces {
                write(piece)?;
            }
            out.write_all(&checksum.finalize().to_le_bytes())?;
            out.flush()
        })
    }

    /// Whether a file is there, whole and made for these rules.
    pub fn is_sound(&self, id: TableId, part: Part) -> bool {
        let sound = |bytes: &[u8]| {
            bytes.len() as u64 == Work::size(&Layout::of(id), part)
                && bytes.starts_with(&self.header(id, part))
                && bytes.split_last_chunk().is_some_and(|(body, sum)| crc32fast::hash(body) == u32::from_le_bytes(*sum))
        };
        File::open(self.path(id, part)).and_then(|file| crate::memory::mapped(&file)).is_ok_and(|bytes| sound(&bytes))
    }

    /// A plane, in colours that give its player to move the colour `mover`.
    pub fn load(&self, id: TableId, part: Part, mover: usize) -> Result<Plane, SolveError> {
        let path = self.path(id, part);
        let mut plane = Plane::empty(Layout::of(id))?;
        let (layout, mut shares) = plane.shares(None);
        let mut read = || {
            let (mut input, mut checksum) =
                (BufReader::with_capacity(1 << 14, File::open(&path)?), crc32fast::Hasher::new());
            let mut read = |bytes: &mut [u8]| input.read_exact(bytes).map(|()| checksum.update(bytes));
            let (mut header, mut sum) = ([0; HEADER], [0; 4]);
            read(&mut header)?;
            for share in &mut shares {
                read(bytemuck::cast_slice_mut(&mut share.tiles[..layout.half(share.middle).len()]))?;
            }
            input.read_exact(&mut sum)?;
            if header != self.header(id, part) || checksum.finalize() != u32::from_le_bytes(sum) {
                return Err(io::Error::other("it was damaged during the run; solve again to resume"));
            }
            Ok(())
        };
        read().map_err(|cause| SolveError::File { path, cause })?;
        shares.into_par_iter().for_each(|share| fill_mirrors(layout.grids(share.middle), share.tiles));
        Ok(if id.colour() == mover { plane } else { recoloured(&plane)? })
    }

    pub fn remove(&self, id: TableId) -> Result<(), SolveError> {
        for path in Part::of(id, true).iter().map(|&part| self.path(id, part)) {
            for path in [path.with_added_extension(PARTIAL), path] {
                match fs::remove_file(&path) {
                    Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                        return Err(SolveError::File { path, cause });
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Removes every working file, and the folder unless someone has put other files in it.
    pub fn clear(&self) -> Result<(), SolveError> {
        TableId::all(self.variant).try_for_each(|id| self.remove(id))?;
        let _ = fs::remove_dir(&self.dir);
        Ok(())
    }
}
