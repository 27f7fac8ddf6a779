//! Tests that run the program's commands.

mod gtp;
mod gtp_oracle;
mod sgf;
mod sgf_corpus;
