//! Checks a player's answers to a puzzle.

use super::{Answer, Puzzle, main_line};
use merels_rules::{Game, Move};

/// What a move did to an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The move gives up the goal. It was not played, so another can be tried.
    Wrong,
    /// The move is right, and the opponent has answered with this one.
    Continue(Move),
    /// The move is right, and nothing is left to find.
    Solved,
}

/// One try at a puzzle.
#[derive(Clone, Debug)]
pub struct Attempt {
    game: Game,
    /// Empty once solved.
    answers: Vec<Answer>,
    mistakes: u32,
}

impl Attempt {
    /// Begins at the puzzle's position.
    pub fn new(puzzle: &Puzzle) -> Attempt {
        Attempt {
            game: Game::from_position(puzzle.position, Puzzle::RULES),
            answers: puzzle.answers.clone(),
            mistakes: 0,
        }
    }

    /// The right moves and the replies so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether nothing is left to find.
    pub fn is_solved(&self) -> bool {
        self.answers.is_empty()
    }

    /// The wrong moves so far.
    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// The rest of the solution from here, with the opponent's replies.
    pub fn solution(&self) -> Vec<Move> {
        main_line(&self.answers)
    }

    /// Tries a whole turn. Every move that keeps the value is right; one that wins more slowly ends the puzzle early.
    ///
    /// # Panics
    /// If the puzzle holds an illegal move, which none read from a file does.
    pub fn play(&mut self, turn: Move) -> Progress {
        if self.is_solved() {
            return Progress::Solved;
        }
        let Some(place) = self.answers.iter().position(|answer| answer.turn == turn) else {
            self.mistakes += 1;
            return Progress::Wrong;
        };
        self.game.play(turn);
        let Some((reply, next)) = std::mem::take(&mut self.answers).swap_remove(place).then else {
            return Progress::Solved;
        };
        self.game.play(reply);
        self.answers = next;
        Progress::Continue(reply)
    }
}
