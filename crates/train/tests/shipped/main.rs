//! Master with the data that is shipped, against the solver, published tallies and the sets of test positions.

mod lasker;
mod nine;
mod twelve;

use std::collections::HashSet;
use std::process::Command;

use merels_master::{Budget, Chances, Master};
use merels_rules::{Game, Move, Point, Points, Rules, Setup, Side, Variant};
use merels_solver::{Options, solve};
use merels_tables::{Tables, Value};

fn value(chances: Chances) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(chances.balance().round() + 1.0) as usize]
}

fn errors_at_1000_nodes(set: &str, data: &str) -> u32 {
    let arguments = ["errors", &format!("sets/{set}"), "--data", &format!("../../data/{data}"), "--nodes", "1000"];
    let output = Command::new(env!("CARGO_BIN_EXE_merels-train")).args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap().split_whitespace().last().unwrap().parse().unwrap()
}

/// The book's wins, draws and losses for the player to move after each of the first turns, up to symmetry.
fn book_tallies(variant: Variant, turns: usize) -> Vec<[u32; 3]> {
    let master = Master::embedded_for(variant).unwrap();
    let mut positions = HashSet::from([variant.start()]);
    let mut tallies = Vec::new();
    for _ in 0..turns {
        let (mut next, mut tally) = (HashSet::new(), [0; 3]);
        for position in positions {
            for it in master.analyse(&Game::from_position(position, Rules::ENDLESS), Budget::nodes(0)) {
                assert!(it.exact);
                if next.insert(position.play(it.turn).canonical().0) {
                    tally[value(it.chances) as usize] += 1;
                }
            }
        }
        positions = next;
        tallies.push(tally);
    }
    tallies
}

/// Checks that the book knows just which moves keep the value, in a set's positions of the first turns.
fn check_book_against(set: &str, turns: u32) {
    let mut checked = 0;
    for row in set.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let game = Game::from_position(row[1].parse().unwrap(), Rules::ENDLESS);
        if game.position().placed() < turns {
            let moves = Master::embedded_for(game.variant()).unwrap().analyse(&game, Budget::nodes(0));
            let keeps = moves.iter().filter(|it| it.exact && it.chances == moves[0].chances).map(|it| it.turn);
            let expected = row[3].split(' ').map(|turn| turn.parse().unwrap());
            assert_eq!(keeps.collect::<HashSet<Move>>(), expected.collect(), "{}", row[1]);
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn small_endings_are_exact_at_any_quiet_count_and_three_against_three_ends_on_time() {
    for variant in [Variant::Nine, Variant::Twelve] {
        let (folder, mut options) = (tempfile::tempdir().unwrap(), Options::up_to(Rules::RANKED, 7));
        options.variant = variant;
        solve(folder.path(), &options, |_| {}).unwrap();
        let (master, tables) = (Master::embedded_for(variant).unwrap(), Tables::open(folder.path()).unwrap());
        let (mut random, mut points) = (fastrand::Rng::with_seed(1), Point::all().collect::<Vec<_>>());
        for round in 0..300 {
            random.shuffle(&mut points);
            let (white, black) = points[..6 + round % 2].split_at(3);
            let pieces = [white, black].map(|points| points.iter().copied().collect::<Points>());
            let setup = Setup { pieces, hands: [0, 0], side: Side::BOTH[random.usize(..2)], quiet: random.u32(..40) };
            let position = setup.check_as(variant).unwrap();
            let game = Game::from_position(position, Rules::RANKED);
            let truths = tables.moves(&position).unwrap();
            let truth = |turn| truths.iter().find(|(it, _)| *it == turn).unwrap().1;
            for it in master.analyse(&game, Budget::nodes(0)) {
                assert_eq!((it.exact, value(it.chances)), (true, truth(it.turn).value), "{} in {position}", it.turn);
            }
            if black.len() == 3 {
                let chosen = master.best(&game, 0, Budget::nodes(3000)).unwrap().turn;
                let merit = truths.iter().map(|(_, probe)| probe.merit()).max();
                assert_eq!(Some(truth(chosen).merit()), merit, "{position}");
            }
        }
    }
}
