//! Which program an outside engine is, and the arguments that start it.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::games::go::engine::EngineError;
use crate::games::go::{KoRule, Rules, Scoring};
use crate::games::threads::cores;

/// An outside engine, as the user chose it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineSpec {
    /// Wherever [`find_gnugo`] finds it.
    GnuGo,
    KataGo {
        program: PathBuf,
        network: PathBuf,
    },
    /// A command line as it was typed. Quotes keep words together, and nothing is expanded.
    Command(String),
}

/// A program and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
}

impl EngineSpec {
    /// How to start it for a game by `rules`. This writes KataGo's configuration into `folder`.
    pub(super) fn command_line(&self, rules: Rules, folder: &Path) -> Result<CommandLine, EngineError> {
        match self {
            EngineSpec::GnuGo => {
                let program = find_gnugo().ok_or_else(|| cannot_start("gnugo", "it is not installed"))?;
                Ok(CommandLine { program, arguments: gnugo_arguments(rules) })
            }
            EngineSpec::KataGo { program, network } => {
                let fail = |cause: String| cannot_start(program.display(), cause);
                if !network.is_file() {
                    return Err(fail(format!("there is no network at {}", network.display())));
                }
                let config = folder.join("katago.cfg");
                write_katago_config(folder, &config)
                    .map_err(|cause| fail(format!("cannot write {}: {cause}", config.display())))?;
                let arguments =
                    vec!["gtp".into(), "-model".into(), network.into(), "-config".into(), config.into()];
                Ok(CommandLine { program: program.clone(), arguments })
            }
            EngineSpec::Command(line) => split(line),
        }
    }

    /// Whether a program started by `command_line` can play by `rules`. GNU Go learns them only as it starts.
    pub(super) fn can_reuse(&self, command_line: &CommandLine, rules: Rules) -> bool {
        *self != EngineSpec::GnuGo || command_line.arguments == gnugo_arguments(rules)
    }
}

/// Where GNU Go is installed. A desktop's `PATH` often lacks the folders of Debian's games and of Homebrew.
pub fn find_gnugo() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let usual = ["/usr/games", "/usr/local/bin", "/opt/homebrew/bin"].map(PathBuf::from);
    let folders = env::split_paths(&path).chain(usual).filter(|folder| folder.is_absolute());
    folders.map(|folder| folder.join(format!("gnugo{}", env::consts::EXE_SUFFIX))).find(|file| file.is_file())
}

pub fn cannot_start(program: impl Display, cause: impl Display) -> EngineError {
    EngineError::CannotStart { program: program.to_string(), cause: cause.to_string() }
}

fn gnugo_arguments(rules: Rules) -> Vec<OsString> {
    let scoring = match rules.scoring() {
        Scoring::Territory => "--japanese-rules",
        Scoring::Area => "--chinese-rules",
    };
    let ko = match rules.ko_rule() {
        KoRule::Simple => "--simple-ko",
        KoRule::Positional => "--positional-superko",
        KoRule::Situational => "--situational-superko",
    };
    let suicide = if rules.allows_suicide() { "--allow-suicide" } else { "--forbid-suicide" };
    let cleans_up = (!rules.removes_dead_stones()).then_some("--capture-all-dead");
    ["--mode", "gtp", scoring, ko, suicide].into_iter().chain(cleans_up).map(OsString::from).collect()
}

fn write_katago_config(folder: &Path, config: &Path) -> io::Result<()> {
    // One core is left for the window.
    let threads = (cores().get() - 1).clamp(1, 16);
    std::fs::create_dir_all(folder)?;
    let mut file = AtomicWriteFile::open(config)?;
    writeln!(file, "{}numSearchThreads = {threads}", include_str!("katago.cfg"))?;
    file.commit()
}

fn split(line: &str) -> Result<CommandLine, EngineError> {
    let line = line.trim();
    // A pasted path needs no quotes around its spaces.
    if Path::new(line).is_file() {
        return Ok(CommandLine { program: line.into(), arguments: Vec::new() });
    }
    // A backslash parts folders on Windows, so it hides from the splitter as the one character that no
    // argument can hold.
    let words = shlex::split(&line.replace('\\', "\0"));
    let words = words.ok_or_else(|| cannot_start(line, "a quotation mark is not closed"))?;
    let mut words = words.into_iter().map(|word| OsString::from(word.replace('\0', "\\")));
    let program = words.next().ok_or_else(|| cannot_start("the engine", "its command line is empty"))?;
    Ok(CommandLine { program: program.into(), arguments: words.collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(line: &str) -> Vec<OsString> {
        let CommandLine { program, arguments } = split(line).unwrap();
        [program.into()].into_iter().chain(arguments).collect()
    }

    #[test]
    fn windows_paths_keep_their_backslashes_and_spaces() {
        assert_eq!(
            words(r#" "C:\Program Files\Go\leelaz.exe" -w \\nas\nets\best.gz --log "D:\my logs\" "#),
            [r"C:\Program Files\Go\leelaz.exe", "-w", r"\\nas\nets\best.gz", "--log", r"D:\my logs\"]
        );
    }

    #[test]
    fn nothing_is_expanded_or_piped() {
        assert_eq!(words("go 'a b' $HOME *.gz | more;"), ["go", "a b", "$HOME", "*.gz", "|", "more;"]);
    }

    #[test]
    fn the_path_of_a_file_is_one_word() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("Ann's engine");
        std::fs::write(&program, "").unwrap();
        assert_eq!(words(program.to_str().unwrap()), [program]);
    }

    #[test]
    fn an_empty_line_and_an_open_quote_are_refused() {
        for line in ["  ", "gnugo \"--mode gtp"] {
            assert!(matches!(split(line), Err(EngineError::CannotStart { .. })), "{line}");
        }
    }
}
