//! Tests that run the program's commands.

mod sgf;
mod sgf_corpus;
