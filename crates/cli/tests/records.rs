//! `replay`, `convert` and `review`, through the real binary.

use serde_json::{Value, json};
use std::process::Command;

const OPENING: &str = "1. a7 b6 2. d7 d6 3. g7xb6";
/// White could fly to g7 and win, but lets Black close a mill first.
const THROWN_AWAY: &str = "WW....../BB.B..../....W... w 0 0 0 moves e3-a1 f4-f6xa1";
/// White closes a mill on a diagonal, which Black could have blocked.
const DIAGONAL_MILL: &str = "1. a7 d7 2. b6 g1 3. c5xd7";

struct Run {
    status: i32,
    out: String,
    err: String,
}

/// Runs a command on a file that holds `record`, which is also its standard input.
fn run(arguments: &str, record: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    std::fs::write(&file, record).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_merels"));
    command.current_dir(&folder).args(arguments.split('|')).stdin(std::fs::File::open(file).unwrap());
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

#[track_caller]
fn lines(arguments: &str, record: &str) -> Vec<Value> {
    let run = run(arguments, record);
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn replay_prints_where_each_game_ends() {
    let games = lines("replay|game.txt|--json", &format!("{OPENING} 0-1\n{THROWN_AWAY}"));
    assert_eq!(games[0]["position"], "WWW...../.B....../........ b 6 7 0");
    assert_eq!(
        (&games[0]["result"], &games[0]["reason"], &games[0]["legal"][0]),
        (&json!("*"), &Value::Null, &json!("a1"))
    );
    let ending = json!({
        "moves": ["e3-a1", "f4-f6xa1"], "position": "WW....../BBB...../........ w 0 0 0",
        "result": "0-1", "reason": "two-pieces", "legal": [],
    });
    assert_eq!(games[1..], [ending]);
}

#[test]
fn rules_on_the_command_line_hold_at_every_turn() {
    let record = "WW..B.../W.B.B.../....W.B. w 0 0 39 moves d7-g7 g1-d1";
    assert_eq!(lines("replay|-|--json", record)[0]["result"], "*");
    let refused = run("replay|-|--rules|ranked", record);
    assert_eq!(
        (refused.status, refused.err.as_str()),
        (1, "error: line 1, turn 2: g1-d1 is illegal: the game is already over\n")
    );
}

#[test]
fn a_bad_game_is_named_and_the_others_are_still_answered() {
    let run = run("convert|-|--to|moves", "1. d6 f4 *\n1. a7 a7 *\n1. a7 b6 2. d7 d6 3. g7");
    assert_eq!((run.status, run.out.as_str()), (1, "start moves d6 f4\nstart moves a7 b6 d7 d6\n"));
    assert!(
        run.err.starts_with("error: game 2, line 2, turn 2: a7 is illegal: a7 is not empty\nwarning: game 3, line 3")
    );
}

#[test]
fn a_record_of_another_game_is_refused_with_the_option_that_reads_it() {
    let refused = run("replay|-", DIAGONAL_MILL);
    let advice = "legal as Twelve Men's Morris; to read it so, add --variant twelve\n";
    assert!(refused.status == 1 && refused.err.ends_with(advice), "{}", refused.err);
    let read = run("replay|-|--variant|twelve", DIAGONAL_MILL);
    assert!(
        read.out.contains("Rules:    Twelve Men's Morris, ") && read.out.contains(" b 9 10 0 twelve\n"),
        "{}",
        read.out
    );
    let full = run("replay|-", "BWBBW.BW/WBWWBWBB/BWWBBWWW b 0 1 0 twelve moves d1").out;
    assert!(full.ends_with("1/2-1/2 (the board is full)\n"), "{full}");
    assert!(run("convert|-|--to|sanmill|--variant|six", "1. d6").err.contains("no settings for Six Men's Morris"));
}

#[test]
fn a_missing_file_is_named() {
    let run = run("replay|other.txt", "");
    assert!(run.status == 1 && run.err.contains("cannot read \"other.txt\""), "{}", run.err);
}

#[test]
fn each_conversion_replays_to_the_same_games() {
    assert_eq!(run("convert|-|--to|moves", OPENING).out, "a7 b6 d7 d6 g7xb6\n");
    let record = format!("{OPENING}\n{THROWN_AWAY}\n1. 5 14\n[Variant \"Morabaraba\"]\n{DIAGONAL_MILL}");
    for form in ["pgn", "sanmill", "playok", "moves", "line", "link"] {
        let converted = run(&format!("convert|game.txt|--to|{form}"), &record).out;
        assert_eq!(lines("replay|-|--json", &converted), lines("replay|-|--json", &record), "{converted}");
    }
}

#[test]
fn review_finds_a_blunder_with_tables_and_without() {
    let folder = tempfile::tempdir().unwrap();
    merels_solver::solve(&folder, &merels_solver::Options::up_to(merels_rules::Rules::RANKED, 6), |_| {}).unwrap();
    let tables = format!("|--tables|{}", folder.path().display());
    for (option, exact, words) in
        [("", false, "blunder: probably threw away a win; e3-g7"), (&tables, true, "blunder: threw away a win; e3-g7")]
    {
        let review = &lines(&format!("review|game.txt|--json{option}"), THROWN_AWAY)[0];
        let [first, second] = [0, 1].map(|turn| &review["turns"][turn]);
        assert_eq!(
            (&first["move"], &first["verdict"], &second["verdict"]),
            (&json!("e3-a1"), &json!("blunder"), &json!("best"))
        );
        assert_eq!((&first["score"], &review["exact"]), (&json!(-1.0), &json!(exact)));
        assert!(first["best"].as_str().unwrap().starts_with("e3-g7x"));
        assert!(run(&format!("review|game.txt{option}"), THROWN_AWAY).out.contains(words));
    }
    for (option, record, words) in [
        ("|--rules|endless", THROWN_AWAY.to_owned(), "the tables were solved with"),
        ("", format!("[MerelsRules \"classic\"]\n{THROWN_AWAY}"), "the record was played with"),
        ("", OPENING.to_owned(), "table"),
    ] {
        let refused = run(&format!("review|-{tables}{option}"), record);
        assert!(refused.status == 1 && refused.out.is_empty() && refused.err.contains(words), "{}", refused.err);
    }
}

#[test]
fn review_of_lasker_morris_grades_slides_among_the_placements() {
    let review = &lines("review|-|--json|--variant|lasker", "1. a7 d2 2. d7 d2-d1 3. g7xd1")[0];
    let unblocked = &review["turns"][3];
    let why = unblocked.get("why").unwrap_or(&unblocked["slip"]);
    assert_eq!((&unblocked["move"], &why["better"][0]), (&json!("d2-d1"), &json!("g7")), "{review}");
    assert_eq!((&unblocked["after"], &review["exact"]), (&json!("loss"), &json!(false)), "{review}");
}

#[test]
fn review_of_another_game_is_masters_estimate_with_a_reason() {
    for game in ["twelve", "morabaraba"] {
        let review = &lines(&format!("review|-|--json|--variant|{game}"), DIAGONAL_MILL)[0];
        let unblocked = &review["turns"][3];
        let why = unblocked.get("why").unwrap_or(&unblocked["slip"]);
        assert_eq!((&why["better"][0], &review["exact"]), (&json!("c5"), &json!(false)), "{review}");
        assert!(unblocked["score"].as_f64().unwrap() > 0.5, "{review}");
    }
}

#[test]
fn review_takes_its_game_from_the_tables_unless_the_record_names_another() {
    let folder = tempfile::tempdir().unwrap();
    let tables = folder.path().display();
    assert_eq!(run(&format!("solve|--variant|twelve|--max-pieces|6|--out|{tables}"), "").status, 0);
    let review = format!("review|-|--json|--tables|{tables}");
    let missed_diagonal = "W......./W.BB..../....W.B. w 0 0 0 moves e3-g1";
    let graded = &lines(&review, missed_diagonal)[0];
    assert_eq!((&graded["exact"], &graded["turns"][0]["verdict"]), (&json!(true), &json!("blunder")));
    assert!(graded["turns"][0]["best"].as_str().unwrap().starts_with("e3-c5x"));
    for (option, tag) in [("|--variant|lasker", ""), ("", "[Variant \"Lasker Morris\"]")] {
        let refused = run(&format!("{review}{option}"), format!("{tag}[FEN \"{}\"] 1. e3-g1", &missed_diagonal[..34]));
        let reason = "the tables are for Twelve Men's Morris, so they cannot answer for Lasker Morris";
        assert!(refused.status == 1 && refused.err.contains(reason), "{}", refused.err);
    }
}
