//! Lasker Morris.

use merels_master::{Budget, Master, data_for};
use merels_rules::{Game, Rules, Variant};
use merels_tables::Value;

use crate::{book_tallies, errors_at_1000_nodes, value};

fn master() -> &'static Master {
    Master::embedded_for(Variant::Lasker).unwrap()
}

#[test]
fn the_data_is_at_most_5_mb_and_plays_only_its_own_game() {
    assert!(data_for(Variant::Lasker).unwrap().len() <= 5_000_000);
    for variant in Variant::all() {
        let game = Game::from_position(variant.start(), Rules::RANKED);
        assert_eq!(master().best(&game, 0, Budget::nodes(10)).is_some(), variant == Variant::Lasker, "{variant}");
    }
}

#[test]
fn few_errors_are_made_on_the_set_for_figures() {
    let errors = errors_at_1000_nodes("lasker.tsv", "master-lasker.bin");
    assert!(errors <= 6, "{errors}");
}

/// The tallies are those of Gévay and Danner's solution.
#[test]
fn the_book_agrees_with_the_published_tallies() {
    assert_eq!(book_tallies(Variant::Lasker, 2), [[0, 4, 0], [19, 27, 0]]);
}

#[test]
fn the_book_knows_a_first_reply_that_only_the_quiet_limit_saves() {
    let white_wins = |rules| {
        let position = Variant::Lasker.start().play("d7".parse().unwrap()).play("b6".parse().unwrap());
        master().book(&position, rules).unwrap().win
    };
    assert_eq!([Rules::ENDLESS, Rules::RANKED].map(white_wins), [1.0, 0.0]);
}

/// A slide can put one side too far ahead in placements for the book, so only the moves that it settles are compared.
#[test]
fn what_the_book_settles_agrees_with_the_set() {
    let mut checked = 0;
    for row in include_str!("../../sets/lasker.tsv").lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let game = Game::from_position(row[1].parse().unwrap(), Rules::ENDLESS);
        let worth = if row[2] == "win" { Value::Win } else { Value::Draw };
        if game.position().placed() < 9 {
            for it in master().analyse(&game, Budget::nodes(0)).iter().filter(|it| it.exact) {
                let keeps = row[3].split(' ').any(|turn| turn == it.turn.to_string());
                assert_eq!(value(it.chances) == worth, keeps, "{} in {}", it.turn, row[1]);
                checked += 1;
            }
        }
    }
    assert!(checked > 2000, "{checked}");
}
