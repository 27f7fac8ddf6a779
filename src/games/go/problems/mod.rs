//! Go problems: reading them from records, trying them, and solving them. See `docs/go-files.md`.

mod answer_key;
mod attempt;
mod built_in;
mod frame;
mod lines;
mod marks;
mod own_mistake;
mod problem;
mod queue;
mod ratings;
mod recognise;
mod set;
mod sides;
mod target;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod verdict_tests;
mod view;

pub use answer_key::{AnswerKey, Basis};
pub use attempt::{Answer, Attempt, Source, Verdict};
pub use built_in::{Goal, Topic};
pub use own_mistake::OwnMistake;
pub use problem::{Problem, Shape};
pub use queue::{Question, QuestionId, Queue};
pub use recognise::evident_problems;
pub use set::{Answered, ProblemSet};
pub use view::View;

pub use super::reading::{Limits, Solver};
