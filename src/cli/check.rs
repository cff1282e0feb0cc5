//! `wordhall check FILE`: shows how the server would read a file.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::config::{Config, ConfigError};
use crate::library::{Unusable, extension, read_text};
use crate::words::files::{self, Found};
use crate::words::{Blocklist, Question};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(
        "its name must end in .txt (a word list), .csv or .tsv (a question set) or .toml \
         (a configuration); use Save As to make one of those"
    )]
    Extension,
    #[error(transparent)]
    File(#[from] Unusable),
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("the result cannot be written: {0}")]
    Output(#[from] io::Error),
}

/// Prints the entries on stdout and the warnings on stderr. Fails if nothing is usable.
pub fn run(path: &Path) -> ExitCode {
    check(path, &mut BufWriter::new(io::stdout().lock()), &mut io::stderr())
}

fn check(path: &Path, out: &mut impl Write, warnings: &mut impl Write) -> ExitCode {
    let message = match print(path, out, warnings) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader, such as `head`, has seen all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Config(error)) => error.to_string(),
        Err(failure) => format!("{}: {failure}", path.display()),
    };
    // If stderr fails too, only the exit status is left to tell.
    let _ = writeln!(warnings, "error: {message}");
    ExitCode::FAILURE
}

fn print(path: &Path, out: &mut impl Write, warnings: &mut impl Write) -> Result<(), Failure> {
    let blocked = Blocklist::built_in();
    match extension(path).as_str() {
        "txt" => {
            let reading = files::read_words(&read_text(path)?, &blocked);
            for word in usable(path, reading, warnings)? {
                writeln!(out, "{word}")?;
            }
        }
        "csv" | "tsv" => {
            let reading = files::read_questions(&read_text(path)?, &blocked);
            for Question { text, answer, also, .. } in usable(path, reading, warnings)? {
                write!(out, "{text}\t{answer}")?;
                also.iter().try_for_each(|word| write!(out, "\t{word}"))?;
                writeln!(out)?;
            }
        }
        "toml" => {
            for (key, value) in Config::load(path)?.entries() {
                writeln!(out, "{key}\t{value}")?;
            }
        }
        _ => return Err(Failure::Extension),
    }
    Ok(out.flush()?)
}

fn usable<T>(path: &Path, reading: Found<T>, warnings: &mut impl Write) -> Result<Vec<T>, Failure> {
    let path = path.display();
    for skipped in &reading.skipped {
        writeln!(warnings, "warning: {path}, {skipped}")?;
    }
    let more = reading.skipped_total - reading.skipped.len();
    if more > 0 {
        writeln!(warnings, "warning: {path}: skipped {more} more")?;
    }
    if reading.entries.is_empty() {
        return Err(Unusable::Empty.into());
    }
    Ok(reading.entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checked(name: &str, text: &str) -> (ExitCode, String, String) {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join(name);
        std::fs::write(&path, text).unwrap();
        let (mut out, mut warnings) = (Vec::new(), Vec::new());
        let status = check(&path, &mut out, &mut warnings);
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (status, text(out), text(warnings))
    }

    #[test]
    fn entries_go_to_stdout_in_file_order_and_warnings_to_stderr() {
        let (status, out, warnings) = checked("a.txt", "dog\nice cream\ncat\n");
        assert_eq!((status, out.as_str()), (ExitCode::SUCCESS, "DOG\nCAT\n"));
        assert!(warnings.contains("a.txt, line 2: skipped \"ice cream\""));
        assert_eq!(checked("a.CSV", "Of ash?,grey,gray").1, "Of ash?\tGREY\tGRAY\n");
        assert!(checked("a.toml", "language = 'ru'").1.contains("language\tru\n"));
    }

    #[test]
    fn a_file_with_nothing_usable_fails_and_is_named() {
        for (name, text) in [("a.txt", "42"), ("a.tsv", ""), ("a.toml", "x"), ("a.doc", "cat")] {
            let (status, out, warnings) = checked(name, text);
            assert_eq!((status, out.as_str()), (ExitCode::FAILURE, ""));
            assert!(warnings.contains("error: ") && warnings.contains(name));
        }
    }
}
