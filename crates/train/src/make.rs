//! The command that makes one of Master's data files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use merels_master::parts::{Book, Data, Networks, Subject};

use crate::fit::{self, Student};
use crate::solution::Solution;
use crate::{exact, samples};

const MILLION: u64 = 1_000_000;

/// The most bytes that a game's data may take.
fn most_bytes(subject: Subject) -> usize {
    if subject == Subject::Nine { 8_000_000 } else { 5_000_000 }
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The output of `merels solve --keep-planes --rules endless`, which also says which game is learnt
    #[arg(long, value_name = "DIR")]
    endless: PathBuf,
    /// The output of `merels solve --rules ranked`, for the book; with planes, the networks learn from it too
    #[arg(long, value_name = "DIR")]
    ranked: Option<PathBuf>,
    #[command(flatten)]
    recipe: Recipe,
}

#[derive(clap::Args)]
struct Recipe {
    /// The data file to write [default: the game's own, in data/]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Where the networks are kept while they learn; a stopped run carries on from there
    #[arg(long, value_name = "DIR", default_value = "target/training")]
    work: PathBuf,
    /// Train nothing, and take the networks of this data file; that needs no planes
    #[arg(long, value_name = "FILE")]
    networks: Option<PathBuf>,
    /// The millions of samples to show the placing network of nine
    #[arg(long, value_name = "N", default_value_t = 570)]
    placing: u32,
    /// The millions of samples to show the moving network of nine
    #[arg(long, value_name = "N", default_value_t = 240)]
    moving: u32,
    /// The millions of samples to show the one network of another game
    #[arg(long, value_name = "N", default_value_t = 300)]
    samples: u32,
    /// The millions of positions drawn for each round, at 11 bytes of memory each
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=2000))]
    pool: u32,
    /// The rounds of training, each on fresh positions
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The most turns that the book covers, if they fit
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = clap::value_parser!(u32).range(..=12))]
    book_turns: u32,
}

/// One network's part of a round.
#[derive(Clone, Copy)]
struct Lesson {
    network: usize,
    round: u64,
    /// The samples shown when it is over, and when all rounds are.
    until: u64,
    total: u64,
}

impl Arguments {
    pub fn run(&self) -> Result<()> {
        self.recipe.make(&Solution::open(&self.endless, self.ranked.as_deref())?, MILLION)
    }
}

impl Recipe {
    /// Trains, adds the exact parts and writes the file. The recipe counts its samples in this `unit`.
    fn make(&self, solution: &Solution, unit: u64) -> Result<()> {
        let subject = solution.subject;
        let networks = match &self.networks {
            Some(file) => networks_of(file, subject).with_context(|| format!("cannot use {}", file.display()))?,
            None => self.train(solution, unit)?,
        };
        let endings = exact::endings(subject, |position| solution.endless.probe(position));
        let mut data = Data { subject, networks, book: Book::default(), endings };
        let room = most_bytes(subject).saturating_sub(data.clone().into_bytes().len());
        match &solution.ranked {
            Some(ranked) => data.book = exact::book(solution, &**ranked, &data.networks, self.book_turns, room),
            None => eprintln!("the data has no book, which needs --ranked"),
        }
        let out = self.out.clone().unwrap_or_else(|| Path::new("data").join(subject.data_name()));
        let bytes = data.into_bytes();
        fit::replace(&out, &bytes)?;
        eprintln!("wrote {} bytes to {}", bytes.len(), out.display());
        Ok(())
    }

    /// The lessons that the networks in the work folder have yet to finish.
    fn lessons(&self, subject: Subject, unit: u64) -> Result<Vec<Lesson>> {
        let totals = if subject == Subject::Nine { vec![self.placing, self.moving] } else { vec![self.samples] };
        let (rounds, mut lessons) = (u64::from(self.rounds), Vec::new());
        for (network, total) in totals.into_iter().enumerate() {
            let (shown, total) = (Student::open(&self.work, subject, network)?.shown, u64::from(total) * unit);
            let all = (1..=rounds).map(|round| Lesson { network, round, until: total * round / rounds, total });
            lessons.extend(all.filter(|lesson| shown < lesson.until));
        }
        lessons.sort_by_key(|lesson| lesson.round);
        Ok(lessons)
    }

    fn train(&self, solution: &Solution, unit: u64) -> Result<Networks> {
        fs::create_dir_all(&self.work).with_context(|| format!("cannot create {}", self.work.display()))?;
        let subject = solution.subject;
        for Lesson { network, round, until, total } in self.lessons(subject, unit)? {
            ensure!(solution.endless.is_quick(), "training needs planes: solve under `endless` with --keep-planes");
            eprintln!("{} network, round {round} of {}", fit::name(subject, network), self.rounds);
            let mut student = Student::open(&self.work, subject, network)?;
            let guide = if student.shown > 0 { Some(fit::networks(&self.work, subject)?) } else { None };
            let pool = samples::draw(solution, network, (u64::from(self.pool) * unit) as usize, guide.as_ref(), until);
            eprintln!("drew {} samples", pool.iter().map(Vec::len).sum::<usize>());
            student.learn(pool, guide.as_ref(), until, total)?;
        }
        fit::networks(&self.work, subject)
    }
}

fn networks_of(file: &Path, subject: Subject) -> Result<Networks> {
    let data = Data::from_bytes(&fs::read(file)?)?;
    ensure!(data.subject == subject, "it is for another game than the tables");
    Ok(data.networks)
}

#[cfg(test)]
mod tests {
    use merels_master::{Budget, Master};
    use merels_rules::{Game, Position, Rules};
    use merels_solver::{Options, Planes, solve};
    use merels_tables::{Probe, Value};

    use super::*;
    use crate::solution::Oracle;

    /// The whole game takes minutes to solve. This knows the real endings of up to nine pieces, and calls
    /// every other position that is not over a draw.
    struct EndingsOnly(Planes);

    impl Oracle for EndingsOnly {
        fn is_quick(&self) -> bool {
            true
        }

        fn value(&self, position: &Position) -> Value {
            self.probe(position).value
        }

        fn probe(&self, position: &Position) -> Probe {
            self.0.probe(position).unwrap_or(Probe::DRAW)
        }
    }

    #[test]
    fn a_tiny_run_makes_data_that_master_plays_with() {
        tiny_run(Subject::Nine);
    }

    #[test]
    fn so_does_one_for_a_game_with_diagonals() {
        tiny_run(Subject::Twelve);
    }

    fn tiny_run(subject: Subject) {
        let (folder, variant) = (tempfile::tempdir().unwrap(), subject.variant());
        let mut options = Options::up_to(Rules::ENDLESS, 9);
        (options.variant, options.keep_planes) = (variant, true);
        solve(&folder, &options, |_| {}).unwrap();
        let oracle = || Box::new(EndingsOnly(Planes::open(&folder).unwrap()));
        let (out, work) = (folder.path().join("master.bin"), folder.path().join("work"));
        let recipe = Recipe {
            out: Some(out.clone()),
            work,
            networks: None,
            placing: 20,
            moving: 20,
            samples: 20,
            pool: 5,
            rounds: 2,
            book_turns: 3,
        };

        let solution = Solution { subject, endless: oracle(), ranked: Some(oracle()) };
        recipe.make(&solution, 1000).unwrap();
        assert!(recipe.lessons(subject, 1000).unwrap().is_empty(), "a second run would have nothing left to learn");

        let again = folder.path().join("again.bin");
        Recipe { out: Some(again.clone()), networks: Some(out.clone()), ..recipe }.make(&solution, 1000).unwrap();
        assert!(fs::read(again).unwrap() == fs::read(&out).unwrap(), "the same networks give the same file");

        let made = Master::from_bytes(&fs::read(&out).unwrap()).unwrap();
        let mut game = Game::from_position(variant.start(), Rules::RANKED);
        let first_moves = made.analyse(&game, Budget::nodes(0));
        assert_eq!(first_moves.iter().filter(|it| it.exact && it.chances.draw == 1.0).count(), 24);
        let endings = |bytes: &[u8]| {
            let endings = Data::from_bytes(bytes).unwrap().endings;
            Data { subject, networks: Networks::zeros_for(subject), book: Book::default(), endings }.into_bytes()
        };
        assert!(
            endings(&fs::read(&out).unwrap()) == endings(merels_master::data_for(variant).unwrap()),
            "the endings are the shipped ones"
        );

        while let Some(choice) = made.best(&game, 1, Budget::nodes(50)) {
            game.try_play(choice.turn).unwrap();
        }
        assert!(game.outcome().is_some());
    }
}
