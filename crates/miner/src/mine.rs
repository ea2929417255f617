//! Searches games for puzzles, and keeps a varied set.

use crate::grade::{grade, phase};
use crate::proof::Proof;
use crate::solve::solve;
use indicatif::ProgressIterator;
use merels_coach::{Goal, Puzzle, Puzzles, Theme};
use merels_rules::Variant;
use std::collections::{BTreeMap, btree_map::Entry};

/// The puzzles wanted in each phase, by the turns that must be foreseen.
const TO_WIN: [usize; 4] = [50, 170, 190, 110];
const TO_HOLD: [usize; 3] = [15, 60, 60];
/// The other games get this fraction of those numbers.
const FAMILY_SHARE: usize = 3;
/// The turns between two puzzles of one game, so that neither is part of the other's solution.
const APART: usize = 10;

/// Searches with the first solution, and keeps what all of them prove.
pub fn mine(proofs: &[Proof], games: u64) -> anyhow::Result<Puzzles> {
    let variant = proofs[0].variant();
    anyhow::ensure!(proofs.iter().all(|proof| proof.variant() == variant), "the tables must all be of one game");
    let share = if variant == Variant::Nine { 1 } else { FAMILY_SHARE };
    let quotas = [&TO_WIN[..], &TO_HOLD].map(|counts| Vec::from_iter(counts.iter().map(|count| count / share)));
    // By id, which is one for all images of a position, and which shuffles the file.
    let mut puzzles = BTreeMap::new();
    let mut wanted: BTreeMap<Theme, [Vec<usize>; 2]> = BTreeMap::new();
    for number in (0..games).progress_count(games) {
        let mut earliest = 0;
        for (turn, played) in crate::games::play(number, variant, Puzzle::RULES).positions().iter().enumerate() {
            let position = played.with_quiet(0);
            let wanted = wanted.entry(phase(&position)).or_insert_with(|| quotas.clone());
            // With many moves to choose from, four turns are more than a person can see.
            let reach =
                if position.count_moves(Puzzle::RULES) > 14 || position.total(!position.side()) == 3 { 3 } else { 4 };
            let most = |goal| {
                wanted[goal as usize].iter().rposition(|&left| left > 0).map_or(0, |last| reach.min(last as u32 + 1))
            };
            if turn < earliest || most(Goal::Win) + most(Goal::Hold) == 0 {
                continue;
            }
            let Some(solution) = solve(&proofs[0], &position, most) else { continue };
            let left = &mut wanted[solution.goal as usize][solution.foresight as usize - 1];
            let puzzle = grade(position, solution);
            if let (1.., Entry::Vacant(place)) = (*left, puzzles.entry(puzzle.id()))
                && proofs.iter().all(|proof| proof.verify(&puzzle).is_ok())
            {
                place.insert(puzzle);
                (*left, earliest) = (*left - 1, turn + APART);
            }
        }
    }
    anyhow::ensure!(!puzzles.is_empty(), "no puzzle was found; are the tables complete?");
    Ok(Puzzles::from(puzzles.into_values().collect::<Vec<_>>()))
}

/// How many puzzles there are of each goal, length, rating and theme.
pub fn census(puzzles: &Puzzles) -> String {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for puzzle in puzzles.iter() {
        let band = format!("rating from {:4}", puzzle.rating / 400 * 400);
        let length = format!("goal {:?}, {} to play", puzzle.goal, puzzle.turns());
        let themes = puzzle.themes.iter().map(|theme| format!("theme {}", theme.code()));
        themes.chain([band, length, "all".to_owned()]).for_each(|kind| *counts.entry(kind).or_default() += 1);
    }
    counts.iter().map(|(kind, count)| format!("{count:5}  {kind}\n")).collect()
}
